// The result of `explore`, with what Explain needs to show it step by step.

/** @import { Board, Exploration, Move, Rules } from "ricochet-robot" */
import { explore, replay } from "ricochet-robot";
import { cellAt, contains, DIRECTIONS, indexOf, neighbour } from "../board/grid.js";

/**
 * `rank` is each cell's place in `order`, or -1. After `step` cells have left the queue, it holds
 * `order.slice(step, found[step])`. `crossing` is a move that passes over an unreachable goal.
 * @typedef {Exploration & { rank: Int32Array, found: Uint32Array, crossing?: Move }} Trace
 */

/** @type {(board: Board, index: number, rules: Rules) => Move[]} */
export function slidesFrom(board, index, rules) {
  const moved = { ...board, robots: { ...board.robots, R: cellAt(board, index) } };
  return DIRECTIONS.flatMap((direction) => replay(moved, [direction], rules).moves);
}

/**
 * If any move crosses the goal, so does one from the nearest resting cell on that side.
 * @type {(board: Board, distance: Int32Array, rules: Rules) => Move | undefined}
 */
function findCrossing(board, distance, rules) {
  const { goal } = board;
  /** @param {Move} move */
  const crosses = ({ from, to }) =>
    (from.row - goal.row) * (to.row - goal.row) < 0 ||
    (from.col - goal.col) * (to.col - goal.col) < 0;
  for (const side of DIRECTIONS) {
    let cell = goal;
    while (contains(board, cell) && distance[indexOf(board, cell)] < 0) {
      cell = neighbour(cell, side);
    }
    if (!contains(board, cell)) continue;
    const crossing = slidesFrom(board, indexOf(board, cell), rules).find(crosses);
    if (crossing) return crossing;
  }
}

/** @type {(board: Board, rules: Rules) => Trace} */
export function traceSearch(board, rules) {
  const exploration = explore(board, rules);
  const { order, parent, distance, verdict } = exploration;
  const rank = new Int32Array(parent.length).fill(-1);
  order.forEach((index, place) => {
    rank[index] = place;
  });
  const found = new Uint32Array(order.length + 1);
  for (let step = 0, count = 1; step <= order.length; step++) {
    while (count < order.length && rank[parent[order[count]]] < step) count++;
    found[step] = count;
  }
  const crossing = verdict === "passes-over" ? findCrossing(board, distance, rules) : undefined;
  return { ...exploration, rank, found, crossing };
}
