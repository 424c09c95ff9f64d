// What the parts of the Puzzle screen add to the store and to the words.

/** @import { EditState } from "./edit/state.js" */
/** @import { EntryState } from "./entry/state.js" */
/** @import { Session, Work } from "./state.js" */
import { update } from "../app/store.js";
import { addWords } from "../words/index.js";
import { editState } from "./edit/state.js";
import * as edit from "./edit/words.js";
import { entryState } from "./entry/state.js";
import * as entry from "./entry/words.js";
import * as explain from "./explain/words.js";
import * as generate from "./new/words.js";
import * as solve from "./solve/words.js";
import { puzzleState } from "./state.js";
import * as screen from "./words.js";
import * as work from "./work/words.js";

/** @typedef {Work & Session & EntryState & EditState} PuzzleState */
/**
 * @typedef {typeof screen.en & typeof entry.en & typeof edit.en & typeof solve.en
 *   & typeof explain.en & typeof generate.en & typeof work.en} PuzzleWords
 */

export function addParts() {
  update({ ...puzzleState, ...entryState, ...editState });
  for (const words of [screen, entry, edit, solve, explain, generate, work]) addWords(words);
}
