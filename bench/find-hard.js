// Writes hard.jsonl again: `node bench/find-hard.js`, after a build. It takes some minutes.
//
// Each position starts as the longest of many deals. Then one robot at a time is put somewhere else,
// and stays there unless the solution gets shorter. Only the length counts, and no solver's time,
// so every correct solver would find the same positions.

/** @import { Color, Game } from "ricochet-robot" */

import { writeFileSync } from "node:fs";
import { deal, pick, solved, withRobotMoved } from "./deal.js";
import { random } from "./workloads.js";

// A climb ends once it is long enough. Most need only be hard, and a few go as far as they get.
const SETS = [
  { name: "hard4", robots: 4, count: 40, enough: [15, 25, 16, 15, 17, 25, 16, 18] },
  { name: "hard5", robots: 5, count: 16, enough: [14, 15, 16, 14, 15, 18] },
];
const DEALS = 200;
const STEPS = 200;

/**
 * @param {number} robots
 * @param {number} enough
 * @param {() => number} next
 */
function climb(robots, enough, next) {
  let position = deal(robots, next);
  let best = solved(position);
  for (let step = 1; step < DEALS + STEPS && best.moves < enough; step++) {
    const colors = /** @type {Color[]} */ (Object.keys(position.robots));
    /** @type {Game} */
    const other =
      step < DEALS ? deal(robots, next) : withRobotMoved(position, pick(colors, next), next);
    const answer = solved(other);
    if (answer.moves >= best.moves) [position, best] = [other, answer];
  }
  return best;
}

const lines = SETS.flatMap(({ name, robots, count, enough }) => {
  const next = random(robots);
  const found = [];
  while (found.length < count) {
    const { game, moves } = climb(robots, enough[found.length % enough.length], next);
    console.error(`${game}: ${moves} moves`);
    if (moves >= Math.min(...enough)) found.push({ game, moves });
  }
  return found
    .toSorted((a, b) => a.moves - b.moves)
    .map((line, index) =>
      JSON.stringify({ id: `${name}-${`${index}`.padStart(3, "0")}`, ...line }),
    );
});
writeFileSync(new URL("hard.jsonl", import.meta.url), `${lines.join("\n")}\n`);
