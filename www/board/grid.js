// The page's own shape for a board: one byte a cell, so that a million cells cross to a worker
// in one copy. A grid is never changed in place.

/** @import { Board, Cell, Move, Robot } from "ricochet-robot" */

/**
 * @typedef {object} Grid
 * @property {number} height
 * @property {number} width
 * @property {Uint8Array} cells Row by row, each a sum of BLOCK, WALL_RIGHT and WALL_DOWN.
 * @property {Board["robots"]} robots
 * @property {Cell} goal
 */

export const BLOCK = 1;
export const WALL_RIGHT = 2;
export const WALL_DOWN = 4;

/** @type {readonly Robot[]} */
export const ROBOTS = ["R", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

export const DIRECTIONS = /** @type {const} */ (["up", "down", "left", "right"]);

/** @type {(grid: { width: number }, cell: Cell) => number} */
export const indexOf = ({ width }, { row, col }) => row * width + col;

/** @type {(grid: { width: number }, index: number) => Cell} */
export const cellAt = ({ width }, index) => ({
  row: Math.floor(index / width),
  col: index % width,
});

/** @type {(a: Cell, b: Cell) => boolean} */
export const sameCell = (a, b) => a.row === b.row && a.col === b.col;

/** @type {(grid: { height: number, width: number }, cell: Cell) => boolean} */
export const contains = ({ height, width }, { row, col }) =>
  row >= 0 && row < height && col >= 0 && col < width;

/** @type {(grid: Grid, cell: Cell) => Cell} */
export const nearestInside = ({ height, width }, { row, col }) => ({
  row: Math.max(0, Math.min(height - 1, row)),
  col: Math.max(0, Math.min(width - 1, col)),
});

/** @type {(cell: Cell, direction: typeof DIRECTIONS[number]) => Cell} */
export const neighbour = ({ row, col }, direction) => ({
  row: row + Number(direction === "down") - Number(direction === "up"),
  col: col + Number(direction === "right") - Number(direction === "left"),
});

/** @type {(robots: Grid["robots"]) => [Robot, Cell][]} */
export const listRobots = (robots) =>
  ROBOTS.flatMap((robot) => (robots[robot] ? [[robot, robots[robot]]] : []));

/** @type {(robots: Grid["robots"], cell: Cell) => Robot | undefined} */
export const robotAt = (robots, cell) =>
  listRobots(robots).find(([, place]) => sameCell(place, cell))?.[0];

/**
 * Where the robots stand after moves that the package has worked out.
 * @param {Grid} grid
 * @param {readonly Move[]} moves
 */
export function robotsAfter(grid, moves) {
  const robots = { ...grid.robots };
  for (const { robot, to } of moves) robots[robot] = to;
  return robots;
}

/** @type {(a: Grid, b: Grid) => boolean} */
export function sameGrid(a, b) {
  /** @param {Grid} grid */
  const outline = (grid) =>
    [grid.height, grid.width, indexOf(grid, grid.goal)]
      .concat(ROBOTS.map((robot) => (grid.robots[robot] ? indexOf(grid, grid.robots[robot]) : -1)))
      .join();
  return outline(a) === outline(b) && a.cells.every((cell, index) => cell === b.cells[index]);
}

/** @type {(board: Board) => Grid} */
export function toGrid({ height, width, robots, goal, blocks, walls }) {
  const grid = { height, width, robots, goal, cells: new Uint8Array(height * width) };
  for (const block of blocks) grid.cells[indexOf(grid, block)] |= BLOCK;
  for (const wall of walls) {
    grid.cells[indexOf(grid, wall)] |= wall.side === "right" ? WALL_RIGHT : WALL_DOWN;
  }
  return grid;
}

/** @type {(grid: Grid) => Board} */
export function toBoard({ cells, ...outline }) {
  /** @type {Board} */
  const board = { ...outline, blocks: [], walls: [] };
  cells.forEach((cell, index) => {
    if (cell & BLOCK) board.blocks.push(cellAt(board, index));
    if (cell & WALL_RIGHT) board.walls.push({ ...cellAt(board, index), side: "right" });
    if (cell & WALL_DOWN) board.walls.push({ ...cellAt(board, index), side: "down" });
  });
  return board;
}
