// What to say of an answer or a game: a headline, and one sentence under it.

/** @import { Move } from "../types.js" */
/** @import { Grid } from "../drawing/grid.js" */
/** @import { Answer } from "./answer.js" */
/** @import { Deed, GameState } from "./game.js" */
/** @import { PlaybackState } from "./playback.js" */
/** @import { Words } from "./words/en.js" */
import { nameOf, takerOf } from "../drawing/looks.js";
import { movesOf } from "./answer.js";
import { HINTS } from "./game.js";

/** @typedef {[headline: string, detail: string]} Lines */

// A description only counts the moves of a longer route.
const MOST_TOLD_MOVES = 40;

/**
 * What a picture of a board, and of any moves on it, shows.
 * @type {(w: Words, grid: Grid, moves?: Move[]) => string}
 */
export function boardLine(w, grid, moves = []) {
  const board = w.describeBoard(grid, (robot) => nameOf(grid, robot));
  if (moves.length === 0) return board;
  const told = moves.length > MOST_TOLD_MOVES ? [] : moves;
  const steps = told.map((_, at) => stepLine(w, grid, { moves, step: at + 1 }));
  return [board, w.arrowsShow(moves.length), ...steps].join(" ");
}

/** @type {(w: Words, grid: Grid, answer: Answer) => Lines} */
export function answerLines(w, grid, answer) {
  const { length } = movesOf(answer);
  if (answer.kind === "solved") {
    return [w.moves(length), (length === 0 ? w.startsOnGoal : w.shortest)(takerOf(grid))];
  }
  if (answer.kind === "unsolvable") return [w.noSolution, w.noSolutionDetail(takerOf(grid))];
  if (length > 0) return [w.moves(length), w.perhapsNotFewest(0)];
  if (answer.kind === "searching") return [answer.slow ? w.searching : "", ""];
  return [w.stopped[answer.reason], w.provenSoFar(answer.atLeast)];
}

/**
 * How far a search has come. It changes several times a second, so keep it out of a live region.
 * With `isSecret`, it tells nothing of the solution's length.
 * @type {(w: Words, answer: Answer, isSecret: boolean) => string}
 */
export function searchLine(w, answer, isSecret) {
  if (answer.kind === "solved" || answer.kind === "unsolvable") return "";
  const { atLeast, best } = answer;
  if (!isSecret && best) return w.perhapsNotFewest(atLeast);
  if (answer.kind === "stopped")
    return isSecret ? w.stopped[answer.reason] : w.provenSoFar(atLeast);
  const { positions } = answer;
  if (isSecret) return w.stillSearching(positions ?? 0);
  return positions === undefined ? w.searching : w.progress({ atLeast, positions });
}

/** @type {(w: Words, grid: Grid, state: GameState) => string} */
function hintLine(w, grid, { ahead, hintLevel }) {
  const moves = movesOf(ahead);
  if (moves.length === 0) return ahead.kind === "stopped" ? w.stopped[ahead.reason] : w.searching;
  const left = (ahead.kind === "solved" ? w.movesLeft : w.movesLeftAtMost)(moves.length);
  if (hintLevel === HINTS.movesLeft) return left;
  const [robot, { direction }] = [nameOf(grid, moves[0].robot), moves[0]];
  return `${left} ${hintLevel === HINTS.robot ? w.hintRobot(robot) : w.hintMove(robot, direction)}`;
}

/** @type {(w: Words, grid: Grid, state: GameState) => string} */
function refusalLine(w, grid, { refusal }) {
  if (!refusal) return "";
  const robot = nameOf(grid, refusal.robot);
  return w.refusals[refusal.reason ?? ""]?.(robot) ?? w.cannotMove(robot, refusal.direction);
}

/** @type {(w: Words, state: GameState) => string} */
function warningLine(w, { answer, ahead }) {
  if (answer.kind === "unsolvable") return w.unwinnable;
  if (ahead.kind !== "unsolvable") return "";
  return movesOf(answer).length > 0 ? w.deadEnd : w.notFromHere;
}

/** @type {(w: Words, state: GameState) => string} */
function verdictLine(w, { played: { length }, answer, given }) {
  const known = movesOf(answer).length;
  if (answer.kind !== "solved") {
    return known > 0 && known < length ? w.canBeDoneIn(known) : w.fewestUnknown;
  }
  if (known < length) return w.couldBeFewer(known, length);
  if (given.solution) return w.fewestAfterSeeing;
  return given.hints > 0 ? w.fewestWithHints(given.hints) : w.perfect;
}

/**
 * `aim` is the sentence for when there is nothing else to say.
 * @type {(w: Words, state: GameState, aim?: string) => Lines}
 */
export function playLines(w, state, aim) {
  const { grid, played, solved, hintLevel } = state;
  if (!grid) return ["", ""];
  if (solved) return [w.won(played.length), verdictLine(w, state)];
  const trouble = `${refusalLine(w, grid, state)} ${warningLine(w, state)}`.trim();
  const advice = hintLevel > 0 ? hintLine(w, grid, state) : (aim ?? w.playGoal(takerOf(grid)));
  return [w.playedMoves(played.length), trouble || advice];
}

/** @param {GameState} state */
export function toneOf({ solved, refusal, ahead, hintLevel }) {
  if (solved) return "won";
  if (refusal || ahead.kind === "unsolvable") return "stuck";
  return hintLevel > 0 ? "hint" : undefined;
}

/**
 * What a screen reader says of a player's deed.
 * @type {(w: Words, state: GameState, deed: Deed) => string}
 */
export function deedLine(w, { grid, played, selected }, deed) {
  if (!grid) return "";
  if (deed.type === "selected") return w.selected(nameOf(grid, selected));
  if (deed.type === "tookBack") return w.tookBack(nameOf(grid, deed.move.robot), deed.move.from);
  return stepLine(w, grid, { moves: played, step: played.length });
}

/**
 * What a screen reader says of a step through some moves.
 * @type {(w: Words, grid: Grid, state: Pick<PlaybackState, "moves" | "step">) => string}
 */
export function stepLine(w, grid, { moves, step }) {
  const move = moves[step - 1];
  return move ? w.numberedMove(step, nameOf(grid, move.robot), move) : w.atStart;
}
