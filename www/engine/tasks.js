// What a worker can do. Every rule of the game comes from the package.

/** @import { GenerateOptions, MoveInput, Progress } from "ricochet-robot" */
/** @import { Grid } from "../board/grid.js" */
import { format, generate, parse, parseAll, path, replay, solve } from "ricochet-robot";
import { toBoard, toGrid } from "../board/grid.js";
import { decodeText } from "./decode.js";
import { slidesFrom, traceSearch } from "./trace.js";

/** @typedef {{ grid: Grid, goalStops: boolean }} Position */

/** @param {string} text */
function boardsIn(text) {
  try {
    return [parse(text)];
  } catch (error) {
    if (Object(error).code === "several-boards") return parseAll(text);
    throw error;
  }
}

export const tasks = {
  /** @param {{ text: string, choice?: number }} input */
  read({ text, choice = 0 }) {
    const boards = boardsIn(text);
    const sizes = boards.map(({ height, width }) => ({ height, width }));
    return { grid: toGrid(boards[choice] ?? boards[0]), sizes };
  },

  /** @param {Grid} grid */
  format: (grid) => format(toBoard(grid)),

  /** @param {string[]} rows */
  solve: (rows) => solve(rows),

  /** @type {(input: Position, onProgress: (progress: Progress) => void) => ReturnType<typeof path>} */
  path: ({ grid, goalStops }, onProgress) => path(toBoard(grid), { goalStops, onProgress }),

  /** @param {Position & { moves: MoveInput[] }} input */
  replay: ({ grid, goalStops, moves }) => replay(toBoard(grid), moves, { goalStops }).moves,

  /** @param {Position} input */
  trace: ({ grid, goalStops }) => traceSearch(toBoard(grid), { goalStops }),

  /** @param {Position & { index: number }} input */
  slides: ({ grid, goalStops, index }) => slidesFrom(toBoard(grid), index, { goalStops }),

  /** @param {GenerateOptions} options */
  generate: (options) => toGrid(generate(options)),

  /** @param {{ file: Blob, locale: string }} input */
  decode: async ({ file, locale }) => decodeText(new Uint8Array(await file.arrayBuffer()), locale),
};
