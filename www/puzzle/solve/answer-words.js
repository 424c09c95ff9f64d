// What the page says of the answer: a headline, one sentence under it, and a search's progress.

import { indexOf } from "../../board/grid.js";
/** @import { State } from "../state.js" */
/** @import { Words } from "../../app/types.js" */
import { movesOf } from "../../engine/search.js";
import { awaitedSearch, hasWon, LAST_HINT, nameOf, rulesOn, steady, takerOf } from "../derived.js";

/** @typedef {[headline: string, detail: string]} Lines */

/** @type {(w: Words, state: State) => Lines} */
function answerLines(w, { answer: latest, grid, ifGoalStops }) {
  const answer = steady(latest);
  const { length } = movesOf(answer);
  if (answer.kind === "solved") {
    return [w.moves(length), (length === 0 ? w.startsOnGoal : w.shortest)(takerOf(grid))];
  }
  if (answer.kind === "unsolvable") {
    const detail = ifGoalStops ? w.ifGoalStops(ifGoalStops) : w.noSolutionDetail(takerOf(grid));
    return [w.noSolution, detail];
  }
  if (length > 0) return [w.moves(length), w.perhapsNotFewest(0)];
  if (answer.kind === "searching") return [answer.slow ? w.searching : "", ""];
  return [w.stopped[answer.reason], w.provenSoFar(answer.atLeast)];
}

/** @type {(w: Words, state: State) => string} */
function hint(w, { outlook, hintLevel, grid }) {
  const moves = movesOf(outlook);
  if (moves.length === 0)
    return outlook.kind === "stopped" ? w.stopped[outlook.reason] : w.searching;
  const left = (outlook.kind === "solved" ? w.movesLeft : w.movesLeftAtMost)(moves.length);
  if (hintLevel === 1) return left;
  const [robot, { direction }] = [nameOf(grid, moves[0].robot), moves[0]];
  return `${left} ${hintLevel < LAST_HINT ? w.hintRobot(robot) : w.hintMove(robot, direction)}`;
}

/** @type {(w: Words, state: State) => string} */
function playDetail(w, state) {
  const { refusal, answer, outlook, grid } = state;
  if (refusal) {
    const robot = nameOf(grid, refusal.robot);
    return w.refusals[refusal.reason ?? ""]?.(robot) ?? w.cannotMove(robot, refusal.direction);
  }
  if (answer.kind === "unsolvable") return w.unwinnable;
  if (outlook.kind === "unsolvable") return movesOf(answer).length > 0 ? w.deadEnd : w.notFromHere;
  return state.hintLevel > 0 ? hint(w, state) : w.playGoal(takerOf(grid));
}

/** @type {(w: Words, state: State) => Lines} */
function playLines(w, state) {
  const { played, answer } = state;
  if (!hasWon(state)) return [w.playedMoves(played.length), playDetail(w, state)];
  const headline = w.won(played.length);
  const known = movesOf(answer).length;
  if (answer.kind === "solved") {
    return [headline, known === played.length ? w.perfect : w.couldBeFewer(known, played.length)];
  }
  return [headline, known > 0 && known < played.length ? w.canBeDoneIn(known) : w.fewestUnknown];
}

/** @type {(w: Words, state: State) => Lines} */
function explainLines(w, { trace, grid }) {
  if (!trace) return [w.searching, ""];
  const hasHelpers = Object.keys(grid.robots).length > 1;
  const ignored = rulesOn(grid).filter((rule) => rule !== "goalStops");
  const isSolvable = trace.verdict === "solvable";
  const notes = [
    (ignored.length === 0 || !isSolvable) && w.verdict[trace.verdict],
    ignored.length > 0 && w.ignoredRules(ignored),
    hasHelpers && w.helpersStandStill,
  ];
  const detail = notes.filter(Boolean).join(" ");
  if (!isSolvable) return [hasHelpers ? w.notAlone : w.noSolution, detail];
  const moves = trace.distance[indexOf(grid, grid.goal)];
  return [hasHelpers ? w.movesAlone(moves) : w.moves(moves), detail];
}

/** @type {(state: State) => boolean} */
export const solverFailed = ({ problem }) => problem !== null && problem.name !== "BoardError";

/** @type {(w: Words, state: State) => Lines} */
export function statusLines(w, state) {
  if (state.mode === "play") return playLines(w, state);
  if (state.mode === "explain") return explainLines(w, state);
  if (state.reading) return [w.reading, ""];
  if (solverFailed(state)) return [w.solverFailed, w.solverFailedDetail];
  if (state.legend.length > 0) return [w.otherCharacters, w.otherCharactersDetail];
  return state.problem ? [w.notABoard, w.lastGoodBoard] : answerLines(w, state);
}

/**
 * A player who has not asked learns nothing from this about the length of the solution.
 * @type {(w: Words, state: State) => string}
 */
export function searchLine(w, state) {
  const search = awaitedSearch(state);
  if (solverFailed(state)) return w.solverFailedDetail;
  if (search.kind !== "searching" && search.kind !== "stopped") return "";
  const progress = search.kind === "searching" ? search.progress : undefined;
  const atLeast = search.kind === "stopped" ? search.atLeast : (progress?.atLeast ?? 0);
  const isAside = state.mode === "play" || state.mode === "explain";
  if (isAside && search.kind === "stopped") return w.stopped[search.reason];
  if (isAside) return w.stillSearching(progress?.positions ?? 0);
  if (search.best) return w.perhapsNotFewest(atLeast);
  if (search.kind === "stopped") return w.provenSoFar(atLeast);
  return progress ? w.progress(progress) : w.searching;
}
