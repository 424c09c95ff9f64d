// Stepping through the solution, the other shortest ones, and what another rule would give.

/** @import { Move } from "ricochet-robot" */
import { NO_MOVES } from "../../../js/play/answer.js";
import { stepLine } from "../../../js/play/lines.js";
import { createPlayback } from "../../../js/play/playback.js";
import { announce, state, update, watch } from "../../app/store.js";
import { withRules } from "../../board/rules.js";
import { memoryLimitMb } from "../../engine/memory.js";
import { run } from "../../engine/pool.js";
import { isStale, shownMoves } from "../derived.js";
import { reveal } from "../stage/actions.js";

export const MOST_SOLUTIONS = 100;
// Nobody asked what the other rule would give, so that search stays short.
const ASIDE_MS = 2000;

export const playback = createPlayback((latest, hasStepped) => {
  // A pointer that only rests on the list must not outshine the step.
  update({ playback: latest, pointedMove: null });
  if (!hasStepped) return;
  if (latest.sliding) reveal(latest.sliding.to);
  announce((w) => stepLine(w, state.grid, latest));
});

/** @param {number | null} pointedMove */
export function pointAtMove(pointedMove) {
  if (pointedMove !== state.pointedMove) update({ pointedMove });
}

export const findSolutions = () => update({ solutions: "searching" });
export const cancelSolutions = () => update({ solutions: "unasked" });

/** @param {Move[]} chosenSolution */
export const showSolution = (chosenSolution) => update({ chosenSolution });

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
  const { grid, steadyAnswer: answer } = state;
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
  const solution = () => (state.mode === "solve" ? shownMoves(state) : NO_MOVES);
  watch(
    (s) => [s.grid],
    () => update({ solutions: "unasked", chosenSolution: null }),
  );
  watch(
    (s) => [s.mode, s.grid, s.chosenSolution, isStale(s)],
    () => playback.show(solution()),
  );
  watch(
    () => [solution()],
    () => playback.offer(solution()),
  );
  watch((s) => [s.solutions === "searching"], listSolutions);
  watch((s) => [s.grid, s.steadyAnswer.kind], tryGoalStops);
}
