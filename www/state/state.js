// Everything that the page shows follows from one value of this shape.

/** @import { Cell, Move, Progress, Robot } from "ricochet-robot" */
/** @import { Spot } from "../board/edits.js" */
/** @import { Grid } from "../board/grid.js" */
/** @import { Camera, Size } from "../canvas/camera.js" */
/** @import { Problem } from "../engine/pool.js" */
/** @import { Trace } from "../engine/trace.js" */
/** @import { Language, Phrase } from "../words/index.js" */

export const MODES = /** @type {const} */ (["solve", "edit", "play", "explain", "check"]);
/** @typedef {typeof MODES[number]} Mode */

/**
 * What undo and redo step through.
 * @typedef {object} Puzzle
 * @property {Grid} grid The last good board.
 * @property {boolean} goalStops
 * @property {string | null} text What the visitor wrote, or null if the board came another way.
 * @property {number} choice Which board of the text, when it holds several.
 */

/**
 * A search keeps the `previous` answer for its first moment, so that quick edits don't flicker.
 * @typedef {{ kind: "searching", progress?: Progress, previous?: Answer }
 *   | { kind: "solved", moves: Move[] }
 *   | { kind: "unsolvable" }
 *   | { kind: "stopped", reason: "cancelled" | "memory" | "failed", atLeast: number }} Answer
 */

/**
 * @typedef {object} Session
 * @property {Language} language
 * @property {"light" | "dark"} theme
 * @property {Mode} mode
 * @property {Phrase | null} notice A message that stays until it is dismissed.
 * @property {{ phrase: Phrase } | null} announcement The last thing said to screen readers.
 *
 * @property {Puzzle[]} past
 * @property {Puzzle[]} future
 * @property {string} shownText What the text box holds: `text`, or else the formatted board.
 * @property {boolean} reading Whether the text is taking a while to read.
 * @property {Problem | null} problem Why the text is not a board.
 * @property {Size[]} choices The size of each board, when the text holds several.
 *
 * @property {Answer} answer
 * @property {number} attempt Goes up to start a stopped search again.
 * @property {number} step How many moves (Solve) or queued cells (Explain) are done.
 * @property {boolean} playing
 * @property {number | null} pointedMove The move under the pointer in the list.
 * @property {{ move: Move, start: number, duration: number } | null} motion
 *
 * @property {"draw" | "walls" | "pan"} tool
 * @property {Cell | null} cursor The keyboard's cell.
 * @property {Spot | null} pointedSpot What a click would fill or empty.
 *
 * @property {Move[]} played
 * @property {Robot} selected
 * @property {number} hintLevel 1 tells the moves left, 2 the robot, 3 the direction.
 * @property {Answer} outlook The answer from the player's position.
 *
 * @property {Trace | null} trace
 * @property {Move[]} slides Every move from the cell that Explain is looking at.
 *
 * @property {Size} viewport The canvas, in CSS pixels.
 * @property {Camera | null} camera Null fits the whole board.
 */

/** @typedef {Puzzle & Session} State */

const corner = { row: 0, col: 0 };

/** @type {State} */
export const initialState = {
  grid: { height: 1, width: 1, cells: new Uint8Array(1), robots: { R: corner }, goal: corner },
  goalStops: false,
  text: null,
  choice: 0,
  language: "en",
  theme: "light",
  mode: "solve",
  notice: null,
  announcement: null,
  past: [],
  future: [],
  shownText: "",
  reading: false,
  problem: null,
  choices: [],
  answer: { kind: "searching" },
  attempt: 0,
  step: 0,
  playing: false,
  pointedMove: null,
  motion: null,
  tool: "draw",
  cursor: null,
  pointedSpot: null,
  played: [],
  selected: "R",
  hintLevel: 0,
  outlook: { kind: "searching" },
  trace: null,
  slides: [],
  viewport: { height: 0, width: 0 },
  camera: null,
};
