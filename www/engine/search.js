// A search as its stages, from the first moment to the answer.

/** @import { Move, Progress } from "ricochet-robot" */
/** @import { Grid } from "../../js/drawing/grid.js" */
import * as timing from "../app/timing.js";
import { memoryLimitMb } from "./memory.js";
import { asProblem, run } from "./pool.js";

/**
 * `best` is a solution that may not be the shortest. For its first moment, until it is `slow`, a
 * search keeps the `previous` answer, so that quick edits don't flicker.
 * @typedef {{ kind: "searching", slow?: boolean, progress?: Progress, best?: Move[], previous?: Answer }
 *   | { kind: "solved", moves: Move[] }
 *   | { kind: "unsolvable" }
 *   | { kind: "stopped", reason: "cancelled" | "memory" | "failed", atLeast: number, best?: Move[] }} Answer
 */

const MOMENT_MS = 150;

/** @type {Move[]} */
const NO_MOVES = [];

/**
 * The shortest solution known so far.
 * @type {(answer: Answer) => Move[]}
 */
export function movesOf(answer) {
  if (answer.kind === "solved") return answer.moves;
  return (answer.kind !== "unsolvable" && answer.best) || NO_MOVES;
}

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
