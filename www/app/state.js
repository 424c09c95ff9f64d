// The part of the state that belongs to no screen.

/** @import { Grid } from "../../js/drawing/grid.js" */
/** @import { Given } from "../../js/play/notes.js" */
/** @import { Language, Phrase } from "../words/index.js" */

/** The four ways to look at a puzzle. The other modes are screens of their own. */
export const PUZZLE_MODES = /** @type {const} */ (["solve", "edit", "play", "explain"]);
export const MODES = /** @type {const} */ ([...PUZZLE_MODES, "table", "check"]);
/** @typedef {typeof MODES[number]} Mode */

/**
 * @typedef {object} AppState
 * @property {Language} language
 * @property {"light" | "dark"} theme
 * @property {Mode} mode
 * @property {Mode} puzzleMode The mode that the Puzzle screen returns to.
 * @property {Phrase | null} notice It lasts until the work or the mode changes.
 * @property {{ phrase: Phrase } | null} announcement The last thing said to screen readers.
 * @property {{ text: string } | null} gameId The last ID handed to the Board game screen.
 * @property {{ grid: Grid, given: Given, mode: Mode } | null} handedBoard The last one handed to the Puzzle screen.
 * @property {string | null} codeLanguage The checker's programming language.
 */

/** @type {AppState} */
export const appState = {
  language: "en",
  theme: "light",
  mode: "solve",
  puzzleMode: "solve",
  notice: null,
  announcement: null,
  gameId: null,
  handedBoard: null,
  codeLanguage: null,
};

/** @type {(state: { mode: Mode }) => boolean} */
export const showsPuzzle = ({ mode }) => PUZZLE_MODES.some((name) => name === mode);
