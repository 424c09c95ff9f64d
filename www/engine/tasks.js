// What a worker can do. Every rule of the game comes from the package.

/** @import { GenerateOptions, Move, MoveInput, Progress, SolutionsOptions } from "ricochet-robot" */
/** @import { Grid } from "../board/grid.js" */
import * as solver from "ricochet-robot";
import { toBoard, toGrid } from "../board/grid.js";
import { decodeText } from "../puzzle/entry/decode.js";
import { guessLegend } from "../puzzle/entry/guess.js";
import { slidesFrom, traceSearch } from "../puzzle/explain/trace.js";
import { tableTasks } from "../table/tasks.js";
import { fieldsOf } from "./problem.js";

/** @typedef {{ grid: Grid } & SolutionsOptions} Search */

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

export const tasks = {
  ...tableTasks,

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

  /** @param {string | string[]} text */
  parse: (text) => toGrid(solver.parse(text)),

  /** @param {Grid} grid */
  format: (grid) => solver.format(toBoard(grid)),

  /** @param {string[]} rows */
  solve: (rows) => solver.solve(rows),

  /** @param {{ rows: string[], goalStops: boolean }} input */
  explore: ({ rows, goalStops }) => solver.explore(rows, { goalStops }),

  /** @type {(input: Search, onProgress: (progress: Progress) => void) => Move[] | null} */
  path: ({ grid, ...options }, onProgress) =>
    solver.path(toBoard(grid), { ...options, onProgress }),

  /** @param {Search} input */
  solutions: ({ grid, ...options }) => solver.solutions(toBoard(grid), options),

  /** @param {{ grid: Grid, moves: MoveInput[] }} input */
  replay(input) {
    const { moves, solved, refused } = solver.replay(toBoard(input.grid), input.moves);
    return { moves, solved, refused };
  },

  /** @param {Grid} grid */
  trace: (grid) => traceSearch(toBoard(grid)),

  /** @param {{ grid: Grid, index: number }} input */
  slides: ({ grid, index }) => slidesFrom(toBoard(grid), index),

  /** @param {GenerateOptions} options */
  generate: (options) => toGrid(solver.generate(options)),

  /** @param {{ file: Blob, locale: string }} input */
  decode: async ({ file, locale }) => decodeText(new Uint8Array(await file.arrayBuffer()), locale),
};
