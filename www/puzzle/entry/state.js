/** @import { Size } from "../../canvas/camera.js" */
/** @import { Problem } from "../../engine/problem.js" */
/** @import { Guess } from "./guess.js" */

/**
 * @typedef {object} EntryState
 * @property {string} shownText What the text box holds: `text`, or else the formatted board.
 * @property {boolean} reading Whether the text is taking a while to read.
 * @property {Problem | null} problem Why the text was not read.
 * @property {Guess[]} legend What its characters may mean, if it is a grid of other ones.
 * @property {Size[]} choices The size of each board, when the text holds several.
 */

/** @type {EntryState} */
export const entryState = {
  shownText: "",
  reading: false,
  problem: null,
  legend: [],
  choices: [],
};
