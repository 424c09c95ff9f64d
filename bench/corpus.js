// Boards with helpers, and what is known of their answers.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { deal, solved } from "./deal.js";
import { random } from "./workloads.js";

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {string} set
 * @property {string[] | string} board rows, or a game ID
 * @property {number} [moves] the fewest, without the must-turn rule
 */

/**
 * One JSON object a line, with `board` or `game`, and `moves`. An `id` such as "h4-001" names its set.
 * @param {string} file
 * @returns {Puzzle[]}
 */
export function readCorpus(file) {
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => {
      const { id, moves, board, game } = JSON.parse(line);
      const set = /^([a-z]\w+)-\d{3}$/.exec(id)?.[1] ?? basename(file);
      return { id, set, moves, board: board ?? game };
    });
}

/**
 * Seeded deals of the board game, all of them: none is left out for being easy or hard, except one
 * that is already solved. Their lengths are this build's, and the benchmark asks the peer too.
 * @returns {Puzzle[]}
 */
export function randomCorpus() {
  return [
    { robots: 4, count: 400 },
    { robots: 5, count: 200 },
  ].flatMap(({ robots, count }) => {
    const next = random(100 + robots);
    return Array.from({ length: count }, () => solved(deal(robots, next)))
      .filter(({ moves }) => moves > 0)
      .map(({ game, moves }) => ({ id: game, set: `random${robots}`, moves, board: game }));
  });
}
