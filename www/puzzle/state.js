// What the Puzzle screen keeps in the store, but for the fields of the text box and the editor.

/** @import { Move, Robot, Rules } from "ricochet-robot" */
/** @import { Comparison } from "../address/link.js" */
/** @import { Grid } from "../../js/drawing/grid.js" */
/** @import { Camera, Size } from "../../js/drawing/camera.js" */
/** @import { Answer } from "../../js/play/answer.js" */
/** @import { GameState } from "../../js/play/game.js" */
/** @import { History } from "../../js/play/history.js" */
/** @import { PlaybackState } from "../../js/play/playback.js" */
/** @import { Corrections } from "./entry/legend.js" */
/** @import { Trace } from "./explain/trace.js" */
import { UNKNOWN } from "../../js/play/answer.js";
import { NO_GAME } from "../../js/play/game.js";
import { NO_HISTORY } from "../../js/play/history.js";
import { NO_PLAYBACK } from "../../js/play/playback.js";
import { NO_CORRECTIONS } from "./entry/legend.js";

/** @typedef {import("../app/types.js").State} State */

/**
 * All that a visitor would hate to lose. Undo and redo step through values of this shape.
 * @typedef {object} Work
 * @property {Grid} grid The last good board, with its rules.
 * @property {string | null} text What the visitor wrote, or null if the board came another way.
 * @property {boolean} typed Whether they have changed that text since it arrived.
 * @property {number} choice Which board of the text, when it holds several.
 * @property {Rules} switched The rules set by a switch, which overrule those of the text.
 * @property {Corrections} corrections To a guessed legend. They last until the whole text is replaced.
 * @property {History} history The game on this board, with an Undo and a Redo of its own.
 * @property {symbol} origin Stays the same through edits, and changes with a new board.
 * @property {boolean} [wasInPlay] In a step of Undo, whether a new board replaced this one in Play.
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
 * @property {GameState} game
 * @property {Robot} selected
 * @property {Answer} steadyAnswer The game's answer or, for a moment after an edit, the last one.
 * @property {number} attempt Goes up to try again what has failed.
 * @property {number | null} ifGoalStops The fewest moves under that rule, if it alone gives a solution.
 * @property {Move[][] | "unasked" | "searching" | "failed"} solutions Every shortest one.
 * @property {Move[] | null} chosenSolution
 * @property {PlaybackState} playback
 * @property {number | null} pointedMove The move under the pointer in the list.
 *
 * @property {Trace | null} trace
 * @property {number} step How many cells have left Explain's queue.
 * @property {boolean} running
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
  corrections: NO_CORRECTIONS,
  history: NO_HISTORY,
  origin: Symbol("board"),
  past: [],
  future: [],
  dialog: null,
  recipe: FIRST_RECIPE,
  generation: "idle",
  game: NO_GAME,
  selected: "R",
  steadyAnswer: UNKNOWN,
  attempt: 0,
  ifGoalStops: null,
  solutions: "unasked",
  chosenSolution: null,
  playback: NO_PLAYBACK,
  pointedMove: null,
  trace: null,
  step: 0,
  running: false,
  slides: [],
  comparison: null,
  viewport: { height: 0, width: 0 },
  camera: null,
};
