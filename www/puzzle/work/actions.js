// Every change to the visitor's work goes through `commit`, so every one can be undone.

import { sameGrid } from "../../../js/drawing/grid.js";
import { NO_HISTORY } from "../../../js/play/history.js";
import { setMode } from "../../app/actions.js";
import { state, update, watch } from "../../app/store.js";
import { NO_CORRECTIONS } from "../entry/legend.js";
import { inOrder } from "./order.js";

/** @import { Grid } from "../../../js/drawing/grid.js" */
/** @import { Mode } from "../../app/state.js" */
/** @import { State, Work } from "../state.js" */

const MAX_HISTORY = 200;
const MAX_HISTORY_BYTES = 100_000_000;

/** @type {(state: Work) => Work} */
const workOf = ({ grid, text, typed, choice, switched, corrections, history, origin }) => ({
  ...{ grid, text, typed, choice },
  ...{ switched, corrections, history, origin },
});

export const NO_TEXT = {
  text: null,
  typed: false,
  choice: 0,
  switched: {},
  corrections: NO_CORRECTIONS,
};

/**
 * The gesture that made the last change, and the redo steps that it ended.
 * @type {{ gesture?: symbol, future: Work[] } | undefined}
 */
let last;

/** @param {Work[]} past */
function trim(past) {
  let bytes = 0;
  const lastToGo = past.slice(0, -1).findLastIndex(({ grid, text }) => {
    bytes += grid.cells.length + (text?.length ?? 0);
    return bytes > MAX_HISTORY_BYTES;
  });
  return past.slice(lastToGo + 1).slice(-MAX_HISTORY);
}

/**
 * The change that shows a board. A game belongs to its board, so another board ends it.
 * @type {(grid: Grid) => Partial<Work>}
 */
export const showing = (grid) => (sameGrid(grid, state.grid) ? {} : { grid, history: NO_HISTORY });

/**
 * @param {Partial<Work>} change
 * @param {symbol} [gesture] Changes in a row with the same gesture are undone as one.
 */
export function commit(change, gesture) {
  const continues = gesture !== undefined && gesture === last?.gesture;
  if (!continues) last = { gesture, future: state.future };
  const wasInPlay = "origin" in change && state.puzzleMode === "play";
  const past = continues ? state.past : trim([...state.past, { ...workOf(state), wasInPlay }]);
  update({ ...change, past, future: [], notice: null });
}

/** @type {(grid: Grid, gesture?: symbol) => void} */
export function setGrid(grid, gesture) {
  if (grid !== state.grid) commit({ ...NO_TEXT, grid, history: NO_HISTORY }, gesture);
}

/**
 * Shows a whole new board. Nothing changes if it is the one on show.
 * @type {(grid: Grid, mode?: Mode) => void}
 */
export function openPuzzle(grid, mode = state.puzzleMode) {
  const change = showing(grid);
  if (change.grid || state.problem) commit({ ...NO_TEXT, ...change, origin: Symbol("board") });
  setMode(mode);
}

/** @type {(from: "past" | "future", to: "past" | "future") => void} */
function travel(from, to) {
  const work = state[from].at(-1);
  if (!work) return;
  // Any other mode would give its solution away.
  if (work.wasInPlay) setMode("play");
  restore({ ...work, [from]: state[from].slice(0, -1), [to]: [...state[to], workOf(state)] });
}

export const undo = () => inOrder(() => travel("past", "future"));
export const redo = () => inOrder(() => travel("future", "past"));

/**
 * Puts back work as it once was.
 * @param {Partial<State>} earlier
 */
export function restore(earlier) {
  last = undefined;
  update({ notice: null, ...earlier });
}

/**
 * Takes back a gesture that turned out to be none, such as the first finger of a pinch.
 * @param {symbol} gesture
 */
export function withdraw(gesture) {
  if (gesture !== last?.gesture) return;
  restore({ ...state.past.at(-1), past: state.past.slice(0, -1), future: last.future });
}

export function followHandedBoards() {
  watch(
    (s) => [s.handedBoard],
    () => state.handedBoard && openPuzzle(state.handedBoard.grid, state.handedBoard.mode),
  );
}
