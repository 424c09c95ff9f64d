// What the Puzzle screen keeps in the store, but for the fields of the text box and the editor.

/** @import { Direction, Move, Robot, Rules } from "ricochet-robot" */
/** @import { Comparison } from "../address/link.js" */
/** @import { Grid } from "../board/grid.js" */
/** @import { Camera, Size } from "../canvas/camera.js" */
/** @import { Answer } from "../engine/search.js" */
/** @import { Trace } from "./explain/trace.js" */

export { BRUSHES, TOOLS } from "./edit/state.js";

/** @typedef {import("../app/types.js").State} State */

/**
 * All that a visitor would hate to lose. Undo and redo step through values of this shape.
 * @typedef {object} Work
 * @property {Grid} grid The last good board, with its rules.
 * @property {string | null} text What the visitor wrote, or null if the board came another way.
 * @property {boolean} typed Whether they have changed that text since it arrived.
 * @property {number} choice Which board of the text, when it holds several.
 * @property {Rules} switched The rules set by a switch, which overrule those of the text.
 * @property {Move[]} played The game on this board.
 * @property {boolean} won Whether its last move solved the board.
 * @property {boolean} [leftInPlay] On a past step: whether the change from it was made in Play.
 * @property {symbol} origin Stays the same through edits, and changes with a new board.
 */

/** What New puzzle asks for. With `play`, the puzzle opens with its solution hidden. */
export const FIRST_RECIPE = {
  height: 10,
  width: 10,
  moves: 8,
  helpers: 0,
  style: /** @type {"blocks" | "walls"} */ ("blocks"),
  goalStops: false,
  mustTurn: false,
  anyRobot: false,
  unique: false,
  play: true,
};

/**
 * @typedef {object} Session
 * @property {Work[]} past
 * @property {Work[]} future
 * @property {"newPuzzle" | "share" | null} dialog
 *
 * @property {typeof FIRST_RECIPE} recipe
 * @property {"idle" | "busy" | "refused" | "tooShort" | "failed"} generation
 *
 * @property {Answer} answer
 * @property {number} attempt Goes up to try again what was stopped or has failed.
 * @property {number | null} ifGoalStops The fewest moves under that rule, if it alone gives a solution.
 * @property {Move[][] | "unasked" | "searching" | "failed"} solutions Every shortest one.
 * @property {number} step How many moves (Solve) or queued cells (Explain) are done.
 * @property {boolean} playing
 * @property {number | null} pointedMove The move under the pointer in the list.
 * @property {{ move: Move, start: number, duration: number } | null} motion
 *
 * @property {Robot} selected
 * @property {number} hintLevel 1 tells the moves left, 2 the robot, 3 the direction.
 * @property {Answer} outlook The answer from the player's position.
 * @property {{ robot: Robot, direction: Direction, reason?: string } | null} refusal
 *   The move just tried, if it did not happen. Without a reason, something was in its way.
 *
 * @property {Trace | null} trace
 * @property {Move[]} slides Every move from the cell that Explain is looking at.
 * @property {Comparison | null} comparison
 *
 * @property {Size} viewport The canvas, in CSS pixels.
 * @property {Camera | null} camera Null fits the whole board.
 */

const corner = { row: 0, col: 0 };

/** @type {Work & Session} */
export const puzzleState = {
  grid: { height: 1, width: 1, cells: new Uint8Array(1), robots: { R: corner }, goal: corner },
  text: null,
  typed: false,
  choice: 0,
  switched: {},
  played: [],
  won: false,
  origin: Symbol("board"),
  past: [],
  future: [],
  dialog: null,
  recipe: FIRST_RECIPE,
  generation: "idle",
  answer: { kind: "searching" },
  attempt: 0,
  ifGoalStops: null,
  solutions: "unasked",
  step: 0,
  playing: false,
  pointedMove: null,
  motion: null,
  selected: "R",
  hintLevel: 0,
  outlook: { kind: "searching" },
  refusal: null,
  trace: null,
  slides: [],
  comparison: null,
  viewport: { height: 0, width: 0 },
  camera: null,
};
