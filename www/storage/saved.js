// The tab's work, kept across a reload. docs/links.md defines the format.

/** @import { Puzzle, State } from "../state/state.js" */
import { run } from "../engine/pool.js";
import { decodePosition, encodePosition, toMode } from "./link.js";

const KEY = "ricochet-robot:work";
// History is kept from the newest step back, until it covers this many cells and characters.
const HISTORY_BUDGET = 500_000;

/** @param {Puzzle} puzzle */
const pack = (puzzle) => ({
  board: encodePosition(puzzle),
  text: puzzle.text,
  choice: puzzle.choice,
});

/** @type {(packed: any) => Puzzle} */
const unpack = ({ board, text, choice }) => ({
  ...decodePosition(board),
  text: typeof text === "string" ? text : null,
  choice: Number.isInteger(choice) ? choice : 0,
});

/** @param {Puzzle[]} history */
function packHistory(history) {
  let size = 0;
  const lastToGo = history.findLastIndex(({ grid, text }) => {
    size += grid.cells.length + (text?.length ?? 0);
    return size > HISTORY_BUDGET;
  });
  return history.slice(lastToGo + 1).map(pack);
}

/** @param {unknown} work */
function store(work) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(work));
    return true;
  } catch {
    return false;
  }
}

/**
 * Returns whether the browser took the work, or at least a board that says what the text does.
 * @param {State} state
 * @param {string} address The fragment in the address bar, which may lag behind the state.
 */
export function saveWork(state, address) {
  const work = {
    version: 1,
    address,
    mode: state.mode,
    puzzle: pack(state),
    past: packHistory(state.past),
    future: packHistory(state.future),
    played: state.played.map(({ robot, direction }) => ({ robot, direction })),
  };
  if ((state.text?.length ?? 0) < 5_000_000 && store(work)) return true;
  const keptBoard = store({ ...work, puzzle: { ...work.puzzle, text: null, choice: 0 } });
  // Older work must not come back in place of this.
  if (!keptBoard) store(null);
  return keptBoard && !state.problem && state.choices.length === 0;
}

/** @returns {Promise<{ address: string, work: Partial<State> } | null>} */
export async function loadWork() {
  try {
    const saved = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    if (saved?.version !== 1) return null;
    const puzzle = unpack(saved.puzzle);
    const { grid, goalStops } = puzzle;
    const played = await run("replay", { grid, goalStops, moves: saved.played });
    const [past, future] = [saved.past.map(unpack), saved.future.map(unpack)];
    const work = { ...puzzle, mode: toMode(saved.mode), past, future, played };
    return { address: saved.address, work };
  } catch {
    return null;
  }
}
