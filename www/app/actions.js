// Which screen shows, and what is said over it.

/** @import { Mode, State } from "../puzzle/state.js" */
/** @import { Phrase } from "../words/index.js" */
import { showsPuzzle } from "../puzzle/derived.js";
import { state, update } from "./store.js";

/** @param {Mode} mode */
export function setMode(mode) {
  const puzzleMode = showsPuzzle({ mode }) ? mode : state.puzzleMode;
  if (mode === "play" && state.mode !== "play") update({ stepBeforePlay: state.past.at(-1) });
  update({ mode, puzzleMode, notice: null });
}

/** The text box is in Solve and Edit, and that is where an error can be seen. */
export const showTextBox = () => setMode(state.mode === "edit" ? "edit" : "solve");

/** @param {string} text */
export function openGameId(text) {
  setMode("table");
  update({ gameId: { text } });
}

/** @param {State["dialog"]} dialog */
export const showDialog = (dialog) => update({ dialog });

/** @param {Phrase | null} notice */
export const notify = (notice) => update({ notice });

/** @param {Pick<State, "language" | "theme">} appearance */
export const setAppearance = (appearance) => update(appearance);

/** @param {string} codeLanguage */
export const setCodeLanguage = (codeLanguage) => update({ codeLanguage });
