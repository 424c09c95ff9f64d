import { state, update, watch } from "../../app/store.js";
import { indexOf } from "../../board/grid.js";
import { run } from "../../engine/pool.js";
import { currentIndex } from "../derived.js";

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
  watch((s) => [s.mode === "explain", s.grid, s.attempt], traceSearch);
  watch((s) => [currentIndex(s)], findSlides);
}
