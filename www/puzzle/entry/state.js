/** @import { Size } from "../../../js/drawing/camera.js" */
/** @import { Problem } from "../../engine/problem.js" */
/** @import { Corrections, Guess } from "./legend.js" */
import { NO_CORRECTIONS } from "./legend.js";

/**
 * @typedef {object} EntryState
 * @property {string} shownText What the text box holds: `text`, or else the formatted board.
 * @property {boolean} reading Whether the text is taking a while to read.
 * @property {Problem | null} problem Why the text was not read.
 * @property {Guess[]} legend What its characters may mean, if it is a grid of other ones.
 * @property {Corrections} corrections They last until the whole text is replaced.
 * @property {Problem | null} legendProblem Why the corrected guess does not read the text.
 * @property {Size[]} choices The size of each board, when the text holds several.
 */

/** @type {EntryState} */
export const entryState = {
  shownText: "",
  reading: false,
  problem: null,
  legend: [],
  corrections: NO_CORRECTIONS,
  legendProblem: null,
  choices: [],
};
