/** @import { Size } from "../../../js/drawing/camera.js" */
/** @import { Problem } from "../../engine/problem.js" */
/** @import { Guess } from "./legend.js" */

/**
 * @typedef {object} EntryState
 * @property {string} shownText What the text box holds: `text`, or else the formatted board.
 * @property {boolean} reading Whether the text is taking a while to read.
 * @property {Problem | null} problem Why the text was not read.
 * @property {Guess[]} legend What its characters may mean, if it is a grid of other ones.
 * @property {Problem | null} legendProblem Why the corrected guess does not read the text.
 * @property {Size[]} choices The size of each board, when the text holds several.
 */

/** @type {EntryState} */
export const entryState = {
  shownText: "",
  reading: false,
  problem: null,
  legend: [],
  legendProblem: null,
  choices: [],
};
