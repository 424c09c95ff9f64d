/** @import { Grid } from "../board/grid.js" */
/** @import { Answer } from "../state/state.js" */
import { asProblem, run } from "../engine/pool.js";
import { steady } from "../state/derived.js";
import { state, update, watch } from "../state/store.js";
import { after } from "../state/timing.js";

const MOMENT_MS = 150;

/** @type {Set<AbortController>} */
const running = new Set();

/**
 * Searches in a worker, and reports each stage until the signal aborts.
 * @param {Grid} grid
 * @param {AbortSignal} signal
 * @param {(answer: Answer) => void} report
 * @param {Answer} [previous]
 */
export async function search(grid, signal, report, previous) {
  const controller = new AbortController();
  signal.addEventListener("abort", () => controller.abort());
  running.add(controller);
  /** @type {Answer & { kind: "searching" }} */
  let stage = { kind: "searching", previous };
  /** @param {Partial<typeof stage>} change */
  const advance = (change) => {
    stage = { ...stage, ...change };
    report(stage);
  };
  report(stage);
  const cancelTimer = after(MOMENT_MS, signal, () => advance({ previous: undefined }));
  try {
    const position = { grid, goalStops: state.goalStops };
    const moves = await run("path", position, controller.signal, (progress) => {
      advance({ progress });
    });
    /** @type {Answer} */
    const answer = moves ? { kind: "solved", moves } : { kind: "unsolvable" };
    // Most edits leave the solution as it was, and then there is nothing to draw again.
    report(previous && JSON.stringify(previous) === JSON.stringify(answer) ? previous : answer);
  } catch (error) {
    signal.throwIfAborted();
    const { code, atLeast = stage.progress?.atLeast ?? 0 } = asProblem(error);
    const failure = code === "memory-limit" ? "memory" : "failed";
    report({ kind: "stopped", reason: controller.signal.aborted ? "cancelled" : failure, atLeast });
  } finally {
    cancelTimer();
    running.delete(controller);
  }
}

export function cancelSearch() {
  for (const controller of running) controller.abort();
}

export const searchAgain = () => update({ attempt: state.attempt + 1 });

export function followAnswer() {
  watch(
    (s) => [s.grid, s.goalStops, s.attempt],
    (signal) => search(state.grid, signal, (answer) => update({ answer }), steady(state.answer)),
  );
}
