// What a worker does for the text box.

import * as solver from "ricochet-robot";
import { toBoard, toGrid } from "../../../js/drawing/grid.js";
import { withRules } from "../../board/rules.js";
import { fieldsOf } from "../../engine/problem.js";
import { guessLegend } from "./guess.js";

/** @param {string} text */
function boardsIn(text) {
  try {
    return [solver.parse(text)];
  } catch (error) {
    if (Object(error).code === "several-boards") return solver.parseAll(text);
    throw error;
  }
}

/**
 * The place of the first board that an edit of the text has changed, or -1.
 * @type {(boards: solver.Board[], before: string) => number}
 */
function firstChanged(boards, before) {
  try {
    const old = boardsIn(before);
    return boards.findIndex((board, index) => JSON.stringify(board) !== JSON.stringify(old[index]));
  } catch {
    return -1;
  }
}

/**
 * `switched` overrules the text's rules. If the text is an edit of `before`, the board that changed
 * is chosen.
 * @typedef {{ text: string, choice: number, switched: solver.Rules, before?: string }} Request
 */

/** @param {Request} request */
function chooseBoard({ text, choice: wanted, switched, before }) {
  const boards = boardsIn(text);
  const changed = boards.length > 1 && before ? firstChanged(boards, before) : -1;
  const choice = changed >= 0 ? changed : Math.min(wanted, boards.length - 1);
  const sizes = boards.map(({ height, width }) => ({ height, width }));
  const grid = withRules(toGrid(boards[choice]), switched);
  // The text may have grown past what a switched rule allows.
  if (Object.values(switched).includes(true)) solver.parse(toBoard(grid));
  return { grid, choice, sizes };
}

export const entryTasks = {
  /** @param {Request} request */
  read(request) {
    try {
      return chooseBoard(request);
    } catch (error) {
      return guessLegend(request.text, fieldsOf(error));
    }
  },
};
