// Changes to the puzzle, their history, and keeping the text and the board in step.

/** @import { Grid } from "../board/grid.js" */
/** @import { Puzzle } from "../state/state.js" */
import { sameGrid } from "../board/grid.js";
import { asProblem, run } from "../engine/pool.js";
import { state, update, watch } from "../state/store.js";
import { after } from "../state/timing.js";

const MAX_HISTORY = 200;
const MAX_HISTORY_BYTES = 100_000_000;
// The package reads 100 million characters, which UTF-16 stores in twice as many bytes.
const MAX_FILE_BYTES = 200_000_002;

/** @type {(puzzle: Puzzle) => Puzzle} */
const puzzleOf = ({ grid, goalStops, text, choice }) => ({ grid, goalStops, text, choice });

/** @type {symbol | undefined} */
let lastGesture;

/** @param {Puzzle[]} past */
function trim(past) {
  let bytes = 0;
  const lastToGo = past.slice(0, -1).findLastIndex(({ grid, text }) => {
    bytes += grid.cells.length + (text?.length ?? 0);
    return bytes > MAX_HISTORY_BYTES;
  });
  return past.slice(lastToGo + 1).slice(-MAX_HISTORY);
}

/**
 * @param {Partial<Puzzle>} change
 * @param {symbol} [gesture] Changes in a row with the same gesture are undone as one.
 */
export function commit(change, gesture) {
  const continues = gesture !== undefined && gesture === lastGesture;
  lastGesture = gesture;
  const past = continues ? state.past : trim([...state.past, puzzleOf(state)]);
  update({ ...change, past, future: [] });
}

/** @type {(grid: Grid, gesture?: symbol) => void} */
export function setGrid(grid, gesture) {
  if (grid !== state.grid) commit({ grid, text: null, choice: 0 }, gesture);
}

/**
 * Line ends become those of a text box, so that an error's offset is a place in the box.
 * @type {(text: string, gesture?: symbol) => void}
 */
export function setText(text, gesture) {
  commit({ text: text.replace(/\r\n?/g, "\n"), choice: 0 }, gesture);
}

/** @type {(from: "past" | "future", to: "past" | "future") => void} */
function travel(from, to) {
  const puzzle = state[from].at(-1);
  lastGesture = undefined;
  if (!puzzle) return;
  update({ ...puzzle, [from]: state[from].slice(0, -1), [to]: [...state[to], puzzleOf(state)] });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

/**
 * Takes back a gesture that turned out to be none, such as the first finger of a pinch.
 * @param {symbol} gesture
 */
export function withdraw(gesture) {
  if (gesture !== lastGesture) return;
  undo();
  update({ future: [] });
}

/** @param {File} file */
export async function openFile(file) {
  if (file.size > MAX_FILE_BYTES) return update({ notice: (w) => w.fileTooLarge(file.name) });
  try {
    setText(await run("decode", { file, locale: navigator.language }));
  } catch {
    update({ notice: (w) => w.fileUnreadable(file.name) });
  }
}

/** @param {AbortSignal} signal */
async function readText(signal) {
  const { text, choice } = state;
  if (text === null) return update({ reading: false, problem: null, choices: [] });
  const cancelTimer = after(200, signal, () => update({ reading: true }));
  try {
    const { grid, sizes } = await run("read", { text, choice }, signal);
    update({
      grid: sameGrid(grid, state.grid) ? state.grid : grid,
      choices: sizes.length > 1 ? sizes : [],
      problem: null,
    });
  } catch (error) {
    signal.throwIfAborted();
    update({ problem: asProblem(error), choices: [] });
  }
  cancelTimer();
  update({ reading: false });
}

/** @param {AbortSignal} signal */
async function writeText(signal) {
  if (state.text !== null) return update({ shownText: state.text });
  update({ shownText: (await run("format", state.grid, signal)).join("\n") });
}

export function followPuzzle() {
  watch((s) => [s.text, s.choice], readText);
  watch((s) => [s.text ?? s.grid], writeText);
}
