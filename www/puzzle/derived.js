// Facts that follow from the state, for the actions and the views alike.

/** @import { Move } from "ricochet-robot" */
/** @import { State } from "../app/types.js" */
/** @import { Grid } from "../../js/drawing/grid.js" */
import { frameOf } from "../../js/drawing/camera.js";
import { movesOf, NO_MOVES } from "../../js/play/answer.js";
import { RULES } from "../board/rules.js";

/** @param {State} state */
export const frameIn = ({ grid, viewport, camera }) => frameOf(grid, viewport, camera);

/** @param {Grid} grid */
export const rulesOn = (grid) => RULES.filter((rule) => grid.rules?.[rule]);

/**
 * Whether the board on show is older than the text. No answer is given for such a board.
 * @type {(state: State) => boolean}
 */
export const isStale = ({ problem, reading }) => problem !== null || reading;

/**
 * The solution to show. Play and Explain get none.
 * @type {(state: State) => Move[]}
 */
export function shownMoves(state) {
  if (isStale(state)) return NO_MOVES;
  if (state.mode === "solve") return state.chosenSolution ?? movesOf(state.game.answer);
  return state.mode === "edit" ? movesOf(state.steadyAnswer) : NO_MOVES;
}

/** @type {(state: State) => boolean} */
export const showsSolution = (state) =>
  state.mode === "explain" ? state.trace?.verdict === "solvable" : shownMoves(state).length > 0;

/**
 * The search whose progress and Cancel button belong to the present mode.
 * @param {State} state
 */
export const awaitedSearch = ({ mode, game, steadyAnswer }) =>
  mode === "play" && !game.solved ? game.ahead : steadyAnswer;

/**
 * The checker's comparison, whenever its board is being explained.
 * @param {State} state
 */
export const shownComparison = ({ comparison, grid, mode }) =>
  mode === "explain" && comparison?.grid === grid ? comparison : null;
