// Random positions of the board game, as a table would set them up.

/** @import { Color, Game } from "ricochet-robot" */
/** @typedef {() => number} Random */

import { formatGame, gameTargets, gameTiles, solve } from "ricochet-robot";

/** @type {Color[]} */
const COLORS = ["red", "green", "blue", "yellow", "silver"];
const SIDES = gameTiles().filter(({ hasDeflectors }) => !hasDeflectors);

/**
 * @template T
 * @param {readonly T[]} items
 * @param {Random} next
 */
export const pick = (items, next) => items[Math.floor(next() * items.length)];

/**
 * The same game with one robot on any free cell.
 * @param {Game} game
 * @param {Color} color
 * @param {Random} next
 * @returns {Game}
 */
export function withRobotMoved(game, color, next) {
  const [row, col] = [next(), next()].map((fraction) => Math.floor(fraction * 16));
  const isCentre = [row, col].every((line) => line === 7 || line === 8);
  const isTaken = Object.values(game.robots).some((at) => at.row === row && at.col === col);
  if (isCentre || isTaken) return withRobotMoved(game, color, next);
  return { ...game, robots: { ...game.robots, [color]: { row, col } } };
}

/**
 * One tile of each color in any order, robots anywhere, and a printed target of one color.
 * @param {number} robots
 * @param {Random} next
 */
export function deal(robots, next) {
  /** @type {typeof SIDES} */
  const laid = [];
  while (laid.length < 4) {
    const left = SIDES.filter((side) => laid.every(({ color }) => color !== side.color));
    laid.push(pick(left, next));
  }
  const tiles = /** @type {Game["tiles"]} */ (laid.map(({ id }) => id));
  const targets = gameTargets(tiles).filter(({ color }) => color !== "any");
  const { row, col, color } = pick(targets, next);
  /** @type {Game} */
  const empty = { tiles, robots: {}, target: { row, col, color }, deflectors: false };
  return COLORS.slice(0, robots).reduce((game, robot) => withRobotMoved(game, robot, next), empty);
}

/**
 * A position's ID, and its fewest moves without the must-turn rule, which the peer does not have.
 * @param {Game} position
 */
export function solved(position) {
  const game = formatGame(position);
  return { game, moves: solve(game, { mustTurn: false }) };
}
