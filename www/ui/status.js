// The answer in large type, with one sentence under it.

/** @import { Answer, State } from "../state/state.js" */
/** @import { Words } from "../words/index.js" */
import { LAST_HINT } from "../actions/game.js";
import { cancelSearch, searchAgain } from "../actions/search.js";
import { indexOf } from "../board/grid.js";
import { awaitedSearch, hasWon, steady } from "../state/derived.js";
import { state } from "../state/store.js";
import { button } from "./controls.js";
import { el } from "./dom.js";

/** @typedef {[headline: string, detail: string]} Lines */

/** @type {(w: Words, answer: Answer) => Lines} */
function answerLines(w, answer) {
  if (answer.kind === "searching") return [w.searching, ""];
  if (answer.kind === "unsolvable") return [w.noSolution, w.noSolutionDetail];
  if (answer.kind === "stopped") return [w.stopped[answer.reason], w.provenSoFar(answer.atLeast)];
  const { length } = answer.moves;
  return [w.moves(length), length === 0 ? w.startsOnGoal : w.shortest];
}

/** @type {(w: Words, state: State) => string} */
function playDetail(w, { outlook, hintLevel, played }) {
  if (outlook.kind === "unsolvable") return played.length > 0 ? w.deadEnd : w.unwinnable;
  if (hintLevel === 0) return w.playGoal;
  if (outlook.kind !== "solved") return answerLines(w, outlook)[outlook.kind === "stopped" ? 0 : 1];
  const [move] = outlook.moves;
  const left = w.movesLeft(outlook.moves.length);
  if (hintLevel === 1 || !move) return left;
  return `${left} ${hintLevel < LAST_HINT ? w.hintRobot(move.robot) : w.hintMove(move)}`;
}

/** @type {(w: Words, state: State) => Lines} */
function playLines(w, state) {
  const { played, answer } = state;
  if (!hasWon(state)) return [w.playedMoves(played.length), playDetail(w, state)];
  const headline = w.won(played.length);
  if (answer.kind === "stopped") return [headline, w.provenSoFar(answer.atLeast)];
  if (answer.kind !== "solved") return [headline, ""];
  const fewest = answer.moves.length;
  return [headline, fewest === played.length ? w.perfect : w.couldBeFewer(fewest, played.length)];
}

/** @type {(w: Words, state: State) => Lines} */
function explainLines(w, { trace, grid }) {
  if (!trace) return [w.searching, ""];
  const hasHelpers = Object.keys(grid.robots).length > 1;
  const detail = `${w.verdict[trace.verdict]}${hasHelpers ? ` ${w.helpersStandStill}` : ""}`;
  if (trace.verdict !== "solvable") return [hasHelpers ? w.notAlone : w.noSolution, detail];
  const moves = trace.distance[indexOf(grid, grid.goal)];
  return [hasHelpers ? w.movesAlone(moves) : w.moves(moves), detail];
}

/** @type {(w: Words, state: State) => Lines} */
function lines(w, state) {
  if (state.mode === "play") return playLines(w, state);
  if (state.mode === "explain") return explainLines(w, state);
  if (state.reading) return [w.reading, ""];
  if (state.problem) return [w.notABoard, w.lastGoodBoard];
  return answerLines(w, steady(state.answer));
}

/** @type {(w: Words, state: State) => string} */
function progress(w, state) {
  const search = awaitedSearch(state);
  if (search?.kind === "stopped") return w.provenSoFar(search.atLeast);
  if (search?.kind !== "searching") return "";
  return search.progress ? w.progress(search.progress) : w.searching;
}

/** @type {(state: State) => boolean} */
const showsProblem = ({ problem, mode, reading }) =>
  problem !== null && !reading && (mode === "solve" || mode === "edit");

/** @param {State} state */
function tone(state) {
  if (state.mode !== "play") return undefined;
  if (hasWon(state)) return "won";
  if (state.outlook.kind === "unsolvable") return "stuck";
  return state.hintLevel > 0 ? "hint" : undefined;
}

export function status() {
  const region = el(
    "div",
    { role: "status", "data-tone": (_, s) => tone(s) },
    el("p", { class: "headline" }, (w, s) => lines(w, s)[0]),
    el("p", { class: "detail" }, (w, s) => lines(w, s)[1]),
    // Sighted visitors have this sentence under the text box.
    el("p", { class: "unseen" }, (w, s) =>
      s.problem && showsProblem(s) ? w.problem(s.problem) : "",
    ),
  );
  // Outside the region, or a screen reader would read it several times a second.
  const searchBar = el(
    "div",
    {
      class: "search",
      hidden: (_, s) => !["searching", "stopped"].includes(awaitedSearch(s)?.kind ?? ""),
    },
    el("span", { class: "spinner", hidden: (_, s) => awaitedSearch(s)?.kind !== "searching" }),
    el("span", { class: "progress" }, progress),
    button(
      { class: "small" },
      () => (awaitedSearch(state)?.kind === "stopped" ? searchAgain() : cancelSearch()),
      (w, s) => (awaitedSearch(s)?.kind === "stopped" ? w.searchAgain : w.cancel),
    ),
  );
  return el("div", { class: "status" }, region, searchBar);
}
