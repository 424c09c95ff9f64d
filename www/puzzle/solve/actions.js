/** @import { Move } from "ricochet-robot" */
/** @import { Grid } from "../../board/grid.js" */
/** @import { Answer } from "../state.js" */

import { state, update, watch } from "../../app/store.js";
import * as timing from "../../app/timing.js";
import { memoryLimitMb } from "../../engine/memory.js";
import { asProblem, run } from "../../engine/pool.js";
import { movesOf, steady } from "../derived.js";
import { withRules } from "../edit/edits.js";

export const MOST_SOLUTIONS = 100;
const MOMENT_MS = 150;
// Nobody asked what the other rule would give, so that search stays short.
const ASIDE_MS = 2000;

/** @type {Set<AbortController>} */
const running = new Set();

/** @type {(a: unknown, b: unknown) => boolean} */
const isAlike = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(known: Move[] | undefined, found: Move[] | undefined) => Move[] | undefined} */
const shorter = (known, found) =>
  found && !(known && known.length <= found.length) ? found : known;

/**
 * Searches in a worker, and reports each stage until the signal aborts.
 * @param {Grid} grid
 * @param {AbortSignal} signal
 * @param {(answer: Answer) => void} report
 * @param {{ after?: Move[], best?: Move[], previous?: Answer }} [known] The moves already played,
 *   a solution from there, and the answer to show for the first moment.
 */
export async function search(grid, signal, report, { after, best, previous } = {}) {
  const controller = new AbortController();
  signal.addEventListener("abort", () => controller.abort());
  running.add(controller);
  /** @type {Answer & { kind: "searching" }} */
  let stage = { kind: "searching", best, previous };
  /** @param {Partial<typeof stage>} change */
  const advance = (change) => {
    stage = { ...stage, ...change };
    report(stage);
  };
  report(stage);
  const cancelTimer = timing.after(MOMENT_MS, signal, () => advance({ slow: true }));
  try {
    const input = { grid, after, memoryLimitMb: memoryLimitMb() };
    const moves = await run("path", input, controller.signal, (progress) => {
      advance({ progress, best: shorter(stage.best, progress.best) });
    });
    // A solution on show that proves to be a shortest one stays, and so does the step in it.
    /** @type {Answer} */
    const answer = moves
      ? { kind: "solved", moves: shorter(stage.best, moves) ?? moves }
      : { kind: "unsolvable" };
    // Most edits leave the solution as it was, and then there is nothing to draw again.
    report(previous && isAlike(previous, answer) ? previous : answer);
  } catch (error) {
    signal.throwIfAborted();
    const problem = asProblem(error);
    const failure = problem.code === "memory-limit" ? "memory" : "failed";
    report({
      kind: "stopped",
      reason: controller.signal.aborted ? "cancelled" : failure,
      atLeast: problem.atLeast ?? stage.progress?.atLeast ?? 0,
      best: shorter(stage.best, problem.best),
    });
  } finally {
    cancelTimer();
    running.delete(controller);
  }
}

export function cancelSearch() {
  for (const controller of running) controller.abort();
}

export const tryAgain = () => update({ attempt: state.attempt + 1 });

export const findSolutions = () => update({ solutions: "searching" });
export const cancelSolutions = () => update({ solutions: "unasked" });

/** @param {Move[]} moves */
export const showSolution = (moves) => update({ answer: { kind: "solved", moves } });

/** @param {AbortSignal} signal */
async function listSolutions(signal) {
  if (state.solutions !== "searching") return;
  try {
    const input = { grid: state.grid, limit: MOST_SOLUTIONS, memoryLimitMb: memoryLimitMb() };
    const solutions = await run("solutions", input, signal);
    update({ solutions });
    showSolution(solutions[0]);
  } catch {
    if (!signal.aborted) update({ solutions: "failed" });
  }
}

/** @param {AbortSignal} signal */
async function tryGoalStops(signal) {
  const { grid, answer } = state;
  if (answer.kind === "searching") return;
  update({ ifGoalStops: null });
  if (answer.kind !== "unsolvable" || grid.rules?.goalStops) return;
  const input = {
    grid: withRules(grid, { goalStops: true }),
    timeLimitMs: ASIDE_MS,
    memoryLimitMb: memoryLimitMb(),
  };
  const moves = await run("path", input, signal).catch(() => null);
  if (moves) update({ ifGoalStops: moves.length });
}

export function followAnswer() {
  let searched = state;
  watch(
    (s) => [s.grid, s.attempt],
    (signal) => {
      const { grid, origin, answer } = state;
      const moves = grid === searched.grid ? movesOf(answer) : [];
      const known = {
        best: moves.length > 0 ? moves : undefined,
        previous: origin === searched.origin && grid !== searched.grid ? steady(answer) : undefined,
      };
      searched = state;
      update({ solutions: "unasked", ifGoalStops: null });
      return search(grid, signal, (stage) => update({ answer: stage }), known);
    },
  );
  watch((s) => [s.solutions === "searching"], listSolutions);
  watch((s) => [s.grid, s.answer.kind], tryGoalStops);
}
