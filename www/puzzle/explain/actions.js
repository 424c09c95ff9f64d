/** @import { State } from "../../app/types.js" */

import { indexOf, sameGrid } from "../../../js/drawing/grid.js";
import { announce, state, update, watch } from "../../app/store.js";
import { after } from "../../app/timing.js";
import { run } from "../../engine/pool.js";
import { shownComparison } from "../derived.js";
import { describeStep } from "./lines.js";

// However long the search is, watching all of it takes about this long at most.
const SEARCH_MS = 20_000;

/** @param {State} state */
export const lastStep = ({ trace }) => trace?.order.length ?? 0;

/**
 * The index of the cell that has just left the queue, while the search is under way.
 * @type {(state: State) => number | undefined}
 */
export const currentIndex = ({ trace, step }) =>
  trace && step < trace.order.length ? trace.order[step - 1] : undefined;

/** @type {(target: number, runs: boolean) => void} */
function stepTo(target, runs) {
  const step = Math.max(0, Math.min(lastStep(state), target));
  update({ step, running: runs && step < lastStep(state) });
  if (!state.running) announce((w) => describeStep(w, state));
}

export const searchSteps = {
  /** @param {number} step */
  goTo: (step) => stepTo(step, false),
  toggle() {
    if (state.running) stepTo(state.step, false);
    else stepTo(state.step === lastStep(state) ? 0 : state.step + 1, true);
  },
};

/** @param {AbortSignal} signal */
function scheduleNextStep(signal) {
  if (!state.running) return;
  const share = SEARCH_MS / lastStep(state);
  const delay = Math.max(50, Math.min(900, share));
  after(delay, signal, () => stepTo(state.step + Math.ceil(delay / share), true));
}

/** A comparison belongs to its board, however that comes back. */
function findComparedBoard() {
  const { comparison, grid } = state;
  if (comparison && comparison.grid !== grid && sameGrid(comparison.grid, grid)) {
    update({ comparison: { ...comparison, grid } });
  }
}

/** @param {AbortSignal} signal */
async function traceSearch(signal) {
  const { grid, mode } = state;
  update({ trace: null });
  if (mode === "explain") update({ trace: await run("trace", grid, signal) });
}

/** @param {AbortSignal} signal */
async function findSlides(signal) {
  const { grid } = state;
  const index = currentIndex(state);
  if (state.slides.length > 0) update({ slides: [] });
  if (index === undefined || (grid.rules?.goalStops && index === indexOf(grid, grid.goal))) return;
  update({ slides: await run("slides", { grid, index }, signal) });
}

export function followExplain() {
  watch((s) => [s.grid, s.comparison], findComparedBoard);
  watch((s) => [s.mode === "explain", s.grid, s.attempt], traceSearch);
  watch(
    (s) => [s.trace, shownComparison(s)],
    () => {
      const last = lastStep(state);
      update({ step: Math.min(last, shownComparison(state)?.step ?? last), running: false });
    },
  );
  watch((s) => [s.running, s.step], scheduleNextStep);
  watch((s) => [currentIndex(s)], findSlides);
}
