// What a worker does for the text box.

/** @import { Grid } from "../../board/grid.js" */
import * as solver from "ricochet-robot";
import { toGrid } from "../../board/grid.js";
import { fieldsOf } from "../../engine/problem.js";
import { decodeText } from "./decode.js";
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

/** @type {(text: string, wanted: number, before?: string) => { grid: Grid, choice: number, sizes: { height: number, width: number }[] }} */
function chooseBoard(text, wanted, before) {
  const boards = boardsIn(text);
  const changed = boards.length > 1 && before ? firstChanged(boards, before) : -1;
  const choice = changed >= 0 ? changed : Math.min(wanted, boards.length - 1);
  const sizes = boards.map(({ height, width }) => ({ height, width }));
  return { grid: toGrid(boards[choice]), choice, sizes };
}

export const entryTasks = {
  /**
   * Reads a visitor's text. If it is an edit of `before`, the board that changed is chosen.
   * @param {{ text: string, choice: number, before?: string }} input
   */
  read({ text, choice, before }) {
    try {
      return chooseBoard(text, choice, before);
    } catch (error) {
      return { problem: fieldsOf(error), legend: guessLegend(text) };
    }
  },

  /** @param {{ file: Blob, locale: string }} input */
  decode: async ({ file, locale }) => decodeText(new Uint8Array(await file.arrayBuffer()), locale),
};
