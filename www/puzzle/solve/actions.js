/** @import { Move } from "ricochet-robot" */

import { state, update, watch } from "../../app/store.js";
import { withRules } from "../../board/grid.js";
import { memoryLimitMb } from "../../engine/memory.js";
import { run } from "../../engine/pool.js";
import { movesOf, search } from "../../engine/search.js";
import { steady } from "../derived.js";

export const MOST_SOLUTIONS = 100;
// Nobody asked what the other rule would give, so that search stays short.
const ASIDE_MS = 2000;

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
