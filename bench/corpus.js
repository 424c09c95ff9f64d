// Boards with helpers, and what is known of their answers.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { format, generate } from "ricochet-robot";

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

/** @returns {Puzzle[]} */
export function generatedCorpus() {
  const sets = [
    { helpers: 3, shortest: 2, longest: 11, count: 100 },
    { helpers: 4, shortest: 2, longest: 10, count: 45 },
    { helpers: 3, shortest: 13, longest: 14, count: 10 },
  ];
  return sets.flatMap(({ helpers, shortest, longest, count }) =>
    Array.from({ length: count }, (_, seed) => {
      const moves = shortest + (seed % (longest - shortest + 1));
      const board = format(
        generate({ height: 16, width: 16, style: "walls", helpers, moves, seed }),
      );
      const set = `${helpers + 1} robots, ${shortest}-${longest} moves`;
      return { id: `${seed}`, set, moves, board };
    }),
  );
}
