// One robot: whole calls from JavaScript, beside solvers written in JavaScript.

import assert from "node:assert/strict";
import { explore, format, parse, path, solve } from "ricochet-robot";
import { textbook, tuned } from "./baselines.js";
import { figure, inFreshProcess, interleaved, printTable } from "./measure.js";
import { board, isLaneBlock, lanes, random, SAMPLE, workloads } from "./workloads.js";

/** @type {((rows: string[]) => number)[]} */
const SOLVERS = [textbook, tuned, (rows) => solve(rows), (rows) => path(rows)?.length ?? -1];

/**
 * Microseconds a board for each solver.
 * @param {string[][]} boards
 */
function race(boards) {
  const answers = SOLVERS.map((solver) => boards.map((rows) => solver(rows)));
  for (const answer of answers) assert.deepEqual(answer, answers[0]);
  const jobs = SOLVERS.map((solver) => () => boards.map((rows) => solver(rows)));
  return interleaved(jobs, 9).map((ms) => (1000 * ms) / boards.length);
}

export function benchSolo() {
  const sets = Object.entries({ ...workloads(), "5x7 sample": Array(5000).fill(SAMPLE) });
  const times = sets.map(([, boards]) => race(boards));
  const ratios = times.map(([, baseline, ours]) => baseline / ours);
  printTable("One robot, microseconds a call", [
    ["boards", "textbook", "tuned", "solve", "path", "tuned / solve"],
    ...sets.map(([name], index) => [name, ...times[index], ratios[index]]),
  ]);
  const counted = ratios.slice(0, -1);
  const mean = Math.exp(counted.reduce((sum, ratio) => sum + Math.log(ratio), 0) / counted.length);
  console.log(`\nGeometric mean of tuned / solve, without the sample: ${figure(mean)}`);
}

/**
 * The goal is on the farthest cell. `explore` finds it, since JavaScript would take ten minutes.
 * @param {(row: number, col: number) => boolean} isBlock
 */
function largestBoard(isBlock) {
  const size = 4096;
  const found = parse(board(size, isBlock, false, random(1), (size * (size + 1)) / 2));
  const farthest = Number(explore(found).order.at(-1));
  return format({ ...found, goal: { row: Math.floor(farthest / size), col: farthest % size } });
}

export function benchScale() {
  const [small, large] = [316, 1000].map(lanes);
  /** @type {Record<string, (rows: string[]) => unknown>} */
  const functions = { tuned, solve, explore };
  printTable("Lanes: ten times the cells, milliseconds", [
    ["function", "316x316", "1000x1000", "ratio"],
    ...Object.entries(functions).map(([name, call]) => {
      const [before, after] = interleaved([() => call(small), () => call(large)], 9);
      return [name, before, after, after / before];
    }),
  ]);

  const next = random(1);
  const largest = {
    lanes: largestBoard(isLaneBlock),
    "25% blocks": largestBoard(() => next() < 0.25),
  };
  printTable("4096x4096, peak memory of the whole process with its input", [
    ["board", "moves", "MB"],
    ...Object.entries(largest).map(([name, rows]) => {
      const { moves, peakMb } = inFreshProcess("memory", rows);
      return [name, `${moves}`, peakMb];
    }),
  ]);
}
