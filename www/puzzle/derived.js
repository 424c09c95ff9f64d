// Facts that follow from the state, for the actions and the views alike.

/** @import { Move, Robot } from "ricochet-robot" */
/** @import { Grid } from "../board/grid.js" */
/** @import { Phrase } from "../words/index.js" */
/** @import { Answer } from "../engine/search.js" */
/** @import { State } from "./state.js" */
import { cellAt, indexOf, RULES, robotsAfter } from "../board/grid.js";
import { frameOf } from "../canvas/camera.js";
import { lookOf } from "../canvas/looks.js";
import { movesOf } from "../engine/search.js";

export { showsPuzzle } from "../app/state.js";
export { brushFlag } from "./edit/state.js";

export const LAST_HINT = 3;

/** @type {Move[]} */
const NO_MOVES = [];

/** @param {State} state */
export const frameIn = ({ grid, viewport, camera }) => frameOf(grid, viewport, camera);

/** @param {Grid} grid */
export const rulesOn = (grid) => RULES.filter((rule) => grid.rules?.[rule]);

/**
 * What sentences call a robot: its color where that tells it apart, or else its label.
 * @type {(grid: Grid, robot: Robot) => string}
 */
export const nameOf = (grid, robot) => lookOf(grid, robot).color ?? robot;

/** @type {(grid: Grid) => string} */
export const takerOf = (grid) => (grid.rules?.anyRobot ? "any" : nameOf(grid, "R"));

/** @type {(answer: Answer) => Answer} */
export const steady = (answer) =>
  (answer.kind === "searching" && !answer.slow && answer.previous) || answer;

/**
 * Whether the board on show is older than the text. No answer is given for such a board.
 * @type {(state: State) => boolean}
 */
export const isStale = ({ problem, reading }) => problem !== null || reading;

/**
 * The solution to show. Play and Explain get none.
 * @param {State} state
 */
export function shownMoves(state) {
  if (isStale(state)) return NO_MOVES;
  if (state.mode === "solve") return movesOf(state.answer);
  return state.mode === "edit" ? movesOf(steady(state.answer)) : NO_MOVES;
}

/** @param {State} state */
export function shownRobots(state) {
  if (state.mode === "play") return robotsAfter(state.grid, state.played);
  if (state.mode !== "solve") return state.grid.robots;
  return robotsAfter(state.grid, shownMoves(state).slice(0, state.step));
}

/** @type {(state: State) => number} */
export const lastStep = (state) =>
  state.mode === "explain" ? (state.trace?.order.length ?? 0) : shownMoves(state).length;

/** @type {(state: State) => boolean} */
export const hasWon = ({ played, won, answer }) =>
  played.length > 0 ? won : answer.kind === "solved" && answer.moves.length === 0;

/**
 * The search whose progress and Cancel button belong to the present mode.
 * @param {State} state
 */
export function awaitedSearch(state) {
  if (state.mode === "play" && !hasWon(state)) return state.outlook;
  return steady(state.answer);
}

/**
 * The index of the cell that has just left the queue, while the search is under way.
 * @type {(state: State) => number | undefined}
 */
export const currentIndex = ({ trace, step }) =>
  trace && step < trace.order.length ? trace.order[step - 1] : undefined;

/** @type {(state: State) => Phrase} */
export function describeStep({ trace, step, grid }) {
  if (!trace) return () => "";
  if (step === 0) return (w) => w.searchStarts;
  const index = trace.order[step - 1];
  const added = trace.order.subarray(trace.found[step - 1], trace.found[step]);
  const findsGoal = added.includes(indexOf(grid, grid.goal));
  return (w) => {
    const taken = w.searchStep(cellAt(grid, index), trace.distance[index], added.length, findsGoal);
    return step < trace.order.length ? taken : `${taken} ${w.searchEnds(step)}`;
  };
}

/**
 * The checker's comparison, for as long as its board is being explained.
 * @param {State} state
 */
export const shownComparison = ({ comparison, grid, mode }) =>
  mode === "explain" && comparison?.grid === grid ? comparison : null;

/** @param {State} state */
export const canTakeBack = ({ played, past }) =>
  played.length > 0 || past.at(-1)?.leftInPlay === true;
