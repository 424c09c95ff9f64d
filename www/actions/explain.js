/** @import { State } from "../state/state.js" */
/** @import { Phrase } from "../words/index.js" */
import { cellAt, indexOf } from "../board/grid.js";
import { run } from "../engine/pool.js";
import { state, update, watch } from "../state/store.js";

/**
 * The index of the cell that has just left the queue, while the search is under way.
 * @type {(state: State) => number | undefined}
 */
export const currentIndex = ({ trace, step }) =>
  trace && step < trace.order.length ? trace.order[step - 1] : undefined;

/** @type {(state: State) => Phrase} */
export function describeStep({ trace, step, grid }) {
  if (!trace) return () => "";
  if (step === 0) return (w) => w.searchStarts;
  if (step >= trace.order.length) return (w) => w.searchEnds(trace.order.length);
  const index = trace.order[step - 1];
  const added = trace.order.subarray(trace.found[step - 1], trace.found[step]);
  const findsGoal = added.includes(indexOf(grid, grid.goal));
  return (w) => w.searchStep(cellAt(grid, index), trace.distance[index], added.length, findsGoal);
}

/** @param {AbortSignal} signal */
async function traceSearch(signal) {
  const { grid, goalStops, mode } = state;
  update({ trace: null });
  if (mode === "explain") update({ trace: await run("trace", { grid, goalStops }, signal) });
}

/** @param {AbortSignal} signal */
async function findSlides(signal) {
  const { grid, goalStops } = state;
  const index = currentIndex(state);
  if (state.slides.length > 0) update({ slides: [] });
  if (index === undefined || (goalStops && index === indexOf(grid, grid.goal))) return;
  update({ slides: await run("slides", { grid, goalStops, index }, signal) });
}

export function followExplain() {
  watch((s) => [s.mode === "explain", s.grid, s.goalStops], traceSearch);
  watch((s) => [currentIndex(s)], findSlides);
}
