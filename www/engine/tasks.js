// What a worker does for every screen. Every rule of the game comes from the package.

/** @import { Move, MoveInput, Progress, SearchOptions } from "ricochet-robot" */
/** @import { Grid } from "../../js/drawing/grid.js" */
import * as solver from "ricochet-robot";
import { toBoard, toGrid } from "../../js/drawing/grid.js";

/** @typedef {{ grid: Grid } & SearchOptions} Search */

export const tasks = {
  /** @param {string | string[]} text */
  parse: (text) => toGrid(solver.parse(text)),

  /** @param {Grid} grid */
  format: (grid) => solver.format(toBoard(grid)),

  /**
   * Throws if the package refuses the board.
   * @param {Grid} grid
   */
  check: (grid) => void solver.parse(toBoard(grid)),

  /** @param {string[]} rows */
  solve: (rows) => solver.solve(rows),

  /** @param {{ rows: string[], goalStops: boolean }} input */
  explore: ({ rows, goalStops }) => solver.explore(rows, { goalStops }),

  /** @type {(input: Search, onProgress: (progress: Progress) => void) => Move[] | null} */
  path: ({ grid, ...options }, onProgress) =>
    solver.path(toBoard(grid), { ...options, onProgress }),

  /** @param {{ grid: Grid, moves: MoveInput[] }} input */
  replay(input) {
    const { moves, solved, refused } = solver.replay(toBoard(input.grid), input.moves);
    return { moves, solved, refused };
  },
};
