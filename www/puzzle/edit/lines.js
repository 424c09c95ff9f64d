// The cells and walls that a stroke covers between two of its events, however far apart they are.

/** @import { Cell } from "ricochet-robot" */
/** @import { Spot } from "./edits.js" */
import { WALL_DOWN, WALL_RIGHT } from "../../../js/drawing/grid.js";

// Lengths are in cells. A stroke takes the next wall when it is this near to its middle, or this
// far from the last one's.
const NEAR = 0.22;
const FAR = 0.9;
// Going straight on is favoured by this much, so that a shaky hand makes no spurs.
const STRAIGHT_ON = 0.13;

/** @type {(from: Cell, to: Cell) => Cell[]} */
export function cellsBetween(from, to) {
  const steps = Math.max(1, Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: Math.round(from.row + ((to.row - from.row) * step) / steps),
    col: Math.round(from.col + ((to.col - from.col) * step) / steps),
  }));
}

/** @type {(wall: Spot, place: Cell) => number} */
const distance = ({ row, col, flag }, place) =>
  flag === WALL_DOWN
    ? Math.hypot(row + 1 - place.row, col + 0.5 - place.col)
    : Math.hypot(row + 0.5 - place.row, col + 1 - place.col);

/**
 * The walls that meet at either end of this one.
 * @type {(wall: Spot) => Spot[]}
 */
function adjoining({ row, col, flag }) {
  // A corner is named by the cell to its upper left.
  const corners = [
    { row, col },
    flag === WALL_DOWN ? { row, col: col - 1 } : { row: row - 1, col },
  ];
  return corners
    .flatMap((corner) => [
      { ...corner, flag: WALL_DOWN },
      { ...corner, flag: WALL_RIGHT },
      { ...corner, col: corner.col + 1, flag: WALL_DOWN },
      { ...corner, row: corner.row + 1, flag: WALL_RIGHT },
    ])
    .filter((wall) => wall.row !== row || wall.col !== col || wall.flag !== flag);
}

/**
 * The wall that leaves a crossing of lines most nearly towards a place.
 * @type {(crossing: Cell, place: Cell) => Spot}
 */
export function wallFrom({ row, col }, place) {
  const [down, across] = [place.row - row, place.col - col];
  return Math.abs(across) > Math.abs(down)
    ? { row: row - 1, col: across > 0 ? col : col - 1, flag: WALL_DOWN }
    : { row: down > 0 ? row : row - 1, col: col - 1, flag: WALL_RIGHT };
}

/**
 * The unbroken run of walls that leads on from `start` to a place, which has fractions.
 * @type {(start: Spot, place: Cell) => Spot[]}
 */
export function wallsTowards(start, place) {
  const walls = [];
  for (let last = start; ; ) {
    const { flag } = last;
    const cost = (/** @type {Spot} */ wall) =>
      distance(wall, place) - (wall.flag === flag ? STRAIGHT_ON : 0);
    const [next] = adjoining(last).sort((a, b) => cost(a) - cost(b));
    const gap = distance(last, place);
    if (distance(next, place) >= gap || (cost(next) > NEAR && gap < FAR)) return walls;
    walls.push(next);
    last = next;
  }
}
