// The package decides what a board may be. An edit that adds something new to a board waits for its
// word, and later edits wait behind it. All others, which is nearly all, are made at once.

/** @import { Grid } from "../../../js/drawing/grid.js" */
/** @import { Step } from "../work/order.js" */
import { notify } from "../../app/actions.js";
import { state } from "../../app/store.js";
import { RULES } from "../../board/rules.js";
import { asProblem, run } from "../../engine/pool.js";
import { setGrid } from "../work/actions.js";
import { dropWaiting, inOrder } from "../work/order.js";

/** @type {WeakMap<Uint8Array, Uint8Array>} */
const knownKinds = new WeakMap();

/**
 * For each value that a cell can have, whether one has it.
 * @param {Grid} grid
 */
function kindsIn({ cells }) {
  let kinds = knownKinds.get(cells);
  if (!kinds) {
    kinds = new Uint8Array(256);
    for (let index = 0; index < cells.length; index++) kinds[cells[index]] = 1;
    knownKinds.set(cells, kinds);
  }
  return kinds;
}

/** @type {(grid: Grid, old: Grid) => boolean} */
const addsSomething = (grid, old) =>
  grid.height > old.height ||
  grid.width > old.width ||
  Object.keys(grid.robots).length > Object.keys(old.robots).length ||
  RULES.some((rule) => grid.rules?.[rule] && !old.rules?.[rule]) ||
  kindsIn(grid).some((isThere, kind) => isThere > kindsIn(old)[kind]);

/**
 * Goes on if the package takes the grid, and otherwise says why not.
 * @type {(grid: Grid, next: Step, onRefusal?: () => void) => Promise<unknown>}
 */
export async function ifAllowed(grid, next, onRefusal) {
  const shown = state.grid;
  const refusal = await run("check", grid).then(() => null, asProblem);
  // The waiting edits were meant for a board that has since been replaced.
  if (state.grid !== shown) return dropWaiting();
  if (!refusal) return next();
  notify((w) => w.editRefused(refusal));
  onRefusal?.();
}

/** @type {(grid: Grid, apply?: (grid: Grid) => void, onRefusal?: () => void) => ReturnType<Step>} */
export const propose = (grid, apply = setGrid, onRefusal) =>
  addsSomething(grid, state.grid) ? ifAllowed(grid, () => apply(grid), onRefusal) : apply(grid);

/** @type {(change: (grid: Grid) => Grid, apply?: (grid: Grid) => void) => void} */
export const attempt = (change, apply) => inOrder(() => propose(change(state.grid), apply));

/** @type {symbol | undefined} */
let refusedStroke;

/**
 * One part of a stroke. After a refusal, the rest of it does nothing.
 * @type {(change: (grid: Grid) => Grid, gesture: symbol) => void}
 */
export function attemptInStroke(change, gesture) {
  const refuse = () => {
    refusedStroke = gesture;
  };
  inOrder(() => {
    if (gesture === refusedStroke) return;
    return propose(change(state.grid), (grid) => setGrid(grid, gesture), refuse);
  });
}
