// What a worker does for the Puzzle screen.

/** @import { GenerateOptions, SolutionsOptions } from "ricochet-robot" */
/** @import { Grid } from "../../js/drawing/grid.js" */
import * as solver from "ricochet-robot";
import { toBoard, toGrid } from "../../js/drawing/grid.js";
import { entryTasks } from "./entry/tasks.js";
import { slidesFrom, traceSearch } from "./explain/trace.js";

export const puzzleTasks = {
  ...entryTasks,

  /** @param {{ grid: Grid } & SolutionsOptions} input */
  solutions: ({ grid, ...options }) => solver.solutions(toBoard(grid), options),

  /** @param {Grid} grid */
  trace: (grid) => traceSearch(toBoard(grid)),

  /** @param {{ grid: Grid, index: number }} input */
  slides: ({ grid, index }) => slidesFrom(toBoard(grid), index),

  /** @param {GenerateOptions} options */
  generate: (options) => toGrid(solver.generate(options)),
};
