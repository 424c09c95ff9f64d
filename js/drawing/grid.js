// A board as one byte a cell, which is quick to draw, and crosses to a worker in one copy. A grid
// is never changed in place.

/** @import { Board, Cell, Color, Deflector, Move, Robot, Rules } from "../types.js" */

/**
 * @typedef {object} Grid
 * @property {number} height
 * @property {number} width
 * @property {Uint8Array} cells Row by row, each a sum of WALL_RIGHT, WALL_DOWN, and either BLOCK
 *   or one kind of floor. Links and saved work hold these numbers, so they never change.
 * @property {Board["robots"]} robots
 * @property {Cell} goal
 * @property {Rules} [rules]
 * @property {Board["colors"]} [colors]
 */

export const BLOCK = 1;
export const WALL_RIGHT = 2;
export const WALL_DOWN = 4;
/** The bits that number a cell's kind of floor: plain, land, a hole, or one of twelve deflectors. */
export const FLOOR = 0b1111000;
export const LAND = 8;
export const HOLE = 16;

/** @type {readonly Color[]} */
export const COLORS = ["red", "green", "blue", "yellow", "silver"];

/** @type {Map<number, Omit<Deflector, keyof Cell>>} */
const DEFLECTORS = new Map(
  [{}, ...COLORS.map((color) => ({ color }))]
    .flatMap((tint) => /** @type {const} */ (["/", "\\"]).map((slant) => ({ slant, ...tint })))
    .map((deflector, index) => [HOLE + 8 * (index + 1), deflector]),
);

/** @param {number} cell */
export const deflectorOf = (cell) => DEFLECTORS.get(cell & FLOOR);

/** @type {(slant: Deflector["slant"], color?: Color) => number} */
export const deflectorFloor = (slant, color) =>
  [...DEFLECTORS].find(([, kind]) => kind.slant === slant && kind.color === color)?.[0] ?? 0;

/** @param {number} cell */
export const canHoldPiece = (cell) => !(cell & BLOCK) && (cell & FLOOR) <= LAND;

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

/** @type {(robots: Partial<Grid["robots"]>) => [Robot, Cell][]} */
export const listRobots = (robots) =>
  ROBOTS.flatMap((robot) => (robots[robot] ? [[robot, robots[robot]]] : []));

/** @type {(robots: Partial<Grid["robots"]>, cell: Cell) => Robot | undefined} */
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

/**
 * Where a move starts, turns and ends.
 * @type {(move: Pick<Move, "from" | "via" | "to">) => Cell[]}
 */
export const waypoints = ({ from, via = [], to }) => [from, ...via, to];

/**
 * The same way, travelled from its end. It is for drawing: the rules may not allow it.
 * @type {(move: Move) => Move}
 */
export const reversed = (move) => ({
  ...move,
  from: move.to,
  via: move.via?.toReversed(),
  to: move.from,
});

/**
 * How many cells a move travels.
 * @param {Move} move
 */
function distanceOf(move) {
  const cells = waypoints(move);
  return cells
    .slice(1)
    .reduce((sum, to, i) => sum + Math.abs(to.row - cells[i].row + to.col - cells[i].col), 0);
}

/**
 * How many milliseconds a robot takes to slide.
 * @param {Move} move
 */
export const durationOf = (move) => Math.min(480, 130 + 70 * Math.sqrt(distanceOf(move)));

/**
 * All of a grid but its cells, as text that is equal for equal grids.
 * @param {Grid} grid
 */
export const outlineOf = ({ height, width, goal, robots, colors, rules = {} }) =>
  JSON.stringify([
    [height, width, goal.row, goal.col],
    listRobots(robots).map(([robot, { row, col }]) => [robot, row, col, colors?.[robot]]),
    Object.entries(rules)
      .filter(([, isOn]) => isOn)
      .sort(),
  ]);

/** @type {(a: Grid, b: Grid) => boolean} */
export const sameGrid = (a, b) =>
  outlineOf(a) === outlineOf(b) && a.cells.every((cell, index) => cell === b.cells[index]);

/** @type {(board: Board) => Grid} */
export function toGrid({ blocks, walls, land = [], holes = [], deflectors = [], ...outline }) {
  const cells = new Uint8Array(outline.height * outline.width);
  for (const block of blocks) cells[indexOf(outline, block)] |= BLOCK;
  for (const wall of walls) {
    cells[indexOf(outline, wall)] |= wall.side === "right" ? WALL_RIGHT : WALL_DOWN;
  }
  for (const cell of land) cells[indexOf(outline, cell)] |= LAND;
  for (const hole of holes) cells[indexOf(outline, hole)] |= HOLE;
  for (const { slant, color, ...cell } of deflectors) {
    cells[indexOf(outline, cell)] |= deflectorFloor(slant, color);
  }
  return { ...outline, cells };
}

/** @type {(grid: Grid) => Board} */
export function toBoard({ cells, ...outline }) {
  /** @type {Required<Omit<Board, keyof Grid>>} */
  const { blocks, walls, ...floors } = {
    blocks: [],
    walls: [],
    land: [],
    holes: [],
    deflectors: [],
  };
  cells.forEach((cell, index) => {
    if (cell === 0) return;
    const place = cellAt(outline, index);
    const floor = cell & FLOOR;
    if (cell & BLOCK) blocks.push(place);
    if (cell & WALL_RIGHT) walls.push({ ...place, side: "right" });
    if (cell & WALL_DOWN) walls.push({ ...place, side: "down" });
    if (floor === LAND) floors.land.push(place);
    if (floor === HOLE) floors.holes.push(place);
    const deflector = floor > HOLE && deflectorOf(cell);
    if (deflector) floors.deflectors.push({ ...place, ...deflector });
  });
  const present = Object.entries(floors).filter(([, list]) => list.length > 0);
  return { ...outline, blocks, walls, ...Object.fromEntries(present) };
}
