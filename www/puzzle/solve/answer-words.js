// What the Puzzle screen says of the answer: a headline, one sentence under it, and progress.

/** @import { Lines } from "../../../js/play/lines.js" */
/** @import { State, Words } from "../../app/types.js" */
import { answerLines, playLines, searchLine } from "../../../js/play/lines.js";
import { awaitedSearch } from "../derived.js";
import { explainLines } from "../explain/lines.js";

/** @type {(state: State) => boolean} */
export const showsAnswer = ({ mode }) => mode === "solve" || mode === "edit";

/** @type {(state: State) => boolean} */
export const solverFailed = ({ problem }) => problem !== null && problem.name !== "BoardError";

/** @type {(w: Words, state: State) => Lines} */
export function statusLines(w, state) {
  const { mode, grid, steadyAnswer, ifGoalStops, playback } = state;
  if (mode === "play") return playLines(w, state.game);
  if (mode === "explain") return explainLines(w, state);
  if (state.reading) return [w.reading, ""];
  if (solverFailed(state)) return [w.solverFailed, w.solverFailedDetail];
  if (state.legend.length > 0) return [w.otherCharacters, w.otherCharactersDetail];
  if (state.problem) return [w.notABoard, w.lastGoodBoard];
  const [headline, detail] = answerLines(w, grid, steadyAnswer);
  if (playback.waiting) return [headline, w.betterFound(playback.waiting.length)];
  return [headline, ifGoalStops ? w.ifGoalStops(ifGoalStops) : detail];
}

/** @type {(w: Words, state: State) => string} */
export function progressLine(w, state) {
  if (solverFailed(state)) return w.solverFailedDetail;
  const { waiting } = state.playback;
  return waiting
    ? w.betterFound(waiting.length)
    : searchLine(w, awaitedSearch(state), !showsAnswer(state));
}
