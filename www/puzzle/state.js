// Everything that the page shows follows from one value of this shape.

/** @import { Cell, Color, Direction, Move, Progress, Robot, Rules } from "ricochet-robot" */
/** @import { Spot } from "./edit/edits.js" */
/** @import { Grid } from "../board/grid.js" */
/** @import { Camera, Size } from "../canvas/camera.js" */
/** @import { Guess } from "./entry/guess.js" */
/** @import { Problem } from "../engine/problem.js" */
/** @import { Trace } from "./explain/trace.js" */
/** @import { Language, Phrase } from "../words/index.js" */

/** The four ways to look at a puzzle. The other modes are screens of their own. */
export const PUZZLE_MODES = /** @type {const} */ (["solve", "edit", "play", "explain"]);
export const MODES = /** @type {const} */ ([...PUZZLE_MODES, "table", "check"]);
/** @typedef {typeof MODES[number]} Mode */

export const RULES = /** @type {const} */ (["goalStops", "mustTurn", "anyRobot"]);
export const TOOLS = /** @type {const} */ (["draw", "walls", "pan"]);
export const BRUSHES = /** @type {const} */ (["block", "land", "hole", "/", "\\"]);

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
 * @property {symbol} origin Stays the same through edits, and changes with a new board.
 */

/**
 * `best` is a solution that may not be the shortest. For its first moment, until it is `slow`, a
 * search keeps the `previous` answer, so that quick edits don't flicker.
 * @typedef {{ kind: "searching", slow?: boolean, progress?: Progress, best?: Move[], previous?: Answer }
 *   | { kind: "solved", moves: Move[] }
 *   | { kind: "unsolvable" }
 *   | { kind: "stopped", reason: "cancelled" | "memory" | "failed", atLeast: number, best?: Move[] }} Answer
 */

/**
 * What a visitor's code answered with the goal on each cell of `grid`, as a checker's link has it.
 * @typedef {{ grid: Grid, step: number, answers: string[] }} Comparison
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
 * @property {Language} language
 * @property {"light" | "dark"} theme
 * @property {Mode} mode
 * @property {Mode} puzzleMode The mode that the Puzzle screen returns to.
 * @property {"newPuzzle" | "share" | null} dialog
 * @property {Phrase | null} notice It lasts until the work or the mode changes.
 * @property {{ phrase: Phrase } | null} announcement The last thing said to screen readers.
 * @property {{ text: string } | null} gameId The last ID handed to the Board game screen.
 * @property {string | null} codeLanguage The checker's programming language.
 *
 * @property {Work[]} past
 * @property {Work[]} future
 * @property {Work | undefined} stepBeforePlay The newest of `past` when Play was opened.
 * @property {string} shownText What the text box holds: `text`, or else the formatted board.
 * @property {boolean} reading Whether the text is taking a while to read.
 * @property {Problem | null} problem Why the text was not read.
 * @property {Guess[]} legend What its characters may mean, if it is a grid of other ones.
 * @property {Size[]} choices The size of each board, when the text holds several.
 *
 * @property {typeof FIRST_RECIPE} recipe
 * @property {"idle" | "busy" | "refused" | "failed"} generation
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
 * @property {typeof TOOLS[number]} tool
 * @property {typeof BRUSHES[number]} brush What Draw paints.
 * @property {Color | undefined} brushColor The color of the deflectors that it paints.
 * @property {Cell | null} cursor The keyboard's cell.
 * @property {Spot | null} pointedSpot What a click would fill or empty.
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

/** @typedef {Work & Session} State */

const corner = { row: 0, col: 0 };

/** @type {State} */
export const initialState = {
  grid: { height: 1, width: 1, cells: new Uint8Array(1), robots: { R: corner }, goal: corner },
  text: null,
  typed: false,
  choice: 0,
  switched: {},
  played: [],
  won: false,
  origin: Symbol("board"),
  language: "en",
  theme: "light",
  mode: "solve",
  puzzleMode: "solve",
  dialog: null,
  notice: null,
  announcement: null,
  gameId: null,
  codeLanguage: null,
  past: [],
  future: [],
  stepBeforePlay: undefined,
  shownText: "",
  reading: false,
  problem: null,
  legend: [],
  choices: [],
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
  tool: "draw",
  brush: "block",
  brushColor: undefined,
  cursor: null,
  pointedSpot: null,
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
