// New puzzles: generated ones and the examples.

import { state, update, watch } from "../../app/store.js";
import { after } from "../../app/timing.js";
/** @import { Grid } from "../../../js/drawing/grid.js" */
/** @import { State } from "../state.js" */
import { memoryLimitMb } from "../../engine/memory.js";
import { asProblem, run } from "../../engine/pool.js";
import { showDialog } from "../actions.js";
import { openPuzzle } from "../work/actions.js";

// The next puzzle comes without the dialog, unless it takes longer than this.
const QUIET_MS = 600;

/** @type {AbortController | undefined} */
let controller;

/** @param {Partial<State["recipe"]>} change */
export const setRecipe = (change) => update({ recipe: { ...state.recipe, ...change } });

export function cancelGeneration() {
  controller?.abort();
  update({ generation: "idle" });
}

/** @type {(make: (signal: AbortSignal) => Promise<Grid>, mode: State["mode"]) => Promise<void>} */
async function load(make, mode) {
  controller?.abort();
  controller = new AbortController();
  const { signal } = controller;
  update({ generation: "busy" });
  const cancelTimer = after(QUIET_MS, signal, () => showDialog("newPuzzle"));
  try {
    openPuzzle(await make(signal), mode);
    update({ generation: "idle", dialog: null });
  } catch (error) {
    if (signal.aborted) return;
    const isRefusal = ["SearchLimitError", "RangeError"].includes(asProblem(error).name);
    const refusal = state.recipe.mustTurn && state.recipe.moves === 1 ? "tooShort" : "refused";
    update({ generation: isRefusal ? refusal : "failed", dialog: "newPuzzle" });
  } finally {
    cancelTimer();
  }
}

/** @param {boolean} play Whether to open it with the solution hidden. */
export function generatePuzzle(play) {
  const { height, width, moves, helpers, style, unique, goalStops, mustTurn, anyRobot } =
    state.recipe;
  const options = {
    ...{ height, width, moves, helpers, style, unique },
    rules: { goalStops, mustTurn, anyRobot },
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
    memoryLimitMb: memoryLimitMb(),
  };
  const shownMode = state.puzzleMode === "play" ? "solve" : state.puzzleMode;
  return load((signal) => run("generate", options, signal), play ? "play" : shownMode);
}

/** @param {string} text */
export const openExample = (text) => load((signal) => run("parse", text, signal), state.puzzleMode);

export function followGenerator() {
  // A puzzle must not arrive after the visitor has turned to something else.
  watch((s) => [s.origin, s.mode], cancelGeneration);
  watch(
    (s) => [s.dialog],
    () => state.dialog === "newPuzzle" || cancelGeneration(),
  );
}
