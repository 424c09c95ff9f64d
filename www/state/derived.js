// Facts that follow from the state, for the actions, the views and the canvas alike.

/** @import { Move } from "ricochet-robot" */
/** @import { Answer, State } from "./state.js" */
import { robotsAfter, sameCell } from "../board/grid.js";

/** @type {Move[]} */
const NO_MOVES = [];

/** @type {(answer: Answer) => Move[]} */
export const movesOf = (answer) => (answer.kind === "solved" ? answer.moves : NO_MOVES);

/** @type {(answer: Answer) => Answer} */
export const steady = (answer) => (answer.kind === "searching" && answer.previous) || answer;

/**
 * The solution to show. Play and Explain get none.
 * @param {State} state
 */
export function shownMoves({ mode, answer }) {
  if (mode === "solve") return movesOf(answer);
  return mode === "edit" ? movesOf(steady(answer)) : NO_MOVES;
}

/** @param {State} state */
export function shownRobots(state) {
  if (state.mode === "play") return robotsAfter(state.grid, state.played);
  if (state.mode !== "solve") return state.grid.robots;
  return robotsAfter(state.grid, movesOf(state.answer).slice(0, state.step));
}

/** @type {(state: State) => number} */
export const lastStep = (state) =>
  state.mode === "explain" ? (state.trace?.order.length ?? 0) : shownMoves(state).length;

/** @type {(state: State) => number} */
export const highlightedMove = ({ mode, pointedMove, step }) =>
  mode === "solve" ? (pointedMove ?? step - 1) : -1;

/** @type {(state: State) => boolean} */
export const hasWon = ({ grid, played }) => sameCell(robotsAfter(grid, played).R, grid.goal);

/**
 * The search that the visitor is waiting for, if any.
 * @param {State} state
 */
export function awaitedSearch(state) {
  if (state.mode === "solve" || state.mode === "edit") return steady(state.answer);
  if (state.mode !== "play") return null;
  if (hasWon(state)) return steady(state.answer);
  return state.hintLevel > 0 ? state.outlook : null;
}
