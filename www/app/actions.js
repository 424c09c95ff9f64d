// Which screen shows, and what is said over it.

/** @import { AppState, Mode } from "./state.js" */
/** @import { Phrase } from "../words/index.js" */
import { showsPuzzle } from "./state.js";
import { state, update } from "./store.js";

/** @param {Mode} mode */
export function setMode(mode) {
  const puzzleMode = showsPuzzle({ mode }) ? mode : state.puzzleMode;
  update({ mode, puzzleMode, notice: null });
}

/** @param {string} text */
export function openGameId(text) {
  setMode("table");
  update({ gameId: { text } });
}

/**
 * Opens a board on the Puzzle screen.
 * @param {AppState["handedBoard"]} handedBoard
 */
export const openBoard = (handedBoard) => update({ handedBoard });

/** @param {Phrase | null} notice */
export const notify = (notice) => update({ notice });

/** @param {Pick<AppState, "language" | "theme">} appearance */
export const setAppearance = (appearance) => update(appearance);

/** @param {string} codeLanguage */
export const setCodeLanguage = (codeLanguage) => update({ codeLanguage });
