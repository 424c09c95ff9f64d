// One robot: whole calls from JavaScript, beside solvers written in JavaScript.

import assert from "node:assert/strict";
import { explore, format, parse, path, replay, solve } from "ricochet-robot";
import { textbook, tuned } from "./baselines.js";
import { figure, geometricMean, inFreshProcess, interleaved, printTable } from "./measure.js";
import { board, isLaneBlock, lanes, random, SAMPLE, workloads } from "./workloads.js";

/** @type {((rows: string[]) => number)[]} */
const SOLVERS = [textbook, tuned, (rows) => solve(rows), (rows) => path(rows)?.length ?? -1];

export const BLOCK_TEXTS = {
  "parse, 4000x4000": { side: 4000, boards: 1 },
  "parseAll, five of 2000x2000": { side: 2000, boards: 5 },
};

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
  const ratios = times.map(([, baseline, ...ours]) => ours.map((time) => baseline / time));
  printTable("One robot, microseconds a call", [
    ["boards", "textbook", "tuned", "solve", "path", "tuned / solve", "tuned / path"],
    ...sets.map(([name], index) => [name, ...times[index], ...ratios[index]]),
  ]);
  const [ofSolve, ofPath] = [0, 1].map((column) =>
    figure(geometricMean(ratios.slice(0, -1).map((row) => row[column]))),
  );
  console.log(`\nGeometric means, without the sample: solve ${ofSolve}, path ${ofPath}`);
}

/**
 * `explore` finds that cell, since JavaScript would take ten minutes on the largest board.
 * @param {import("ricochet-robot").Board} found
 */
function withFarthestGoal(found) {
  const farthest = Number(explore(found).order.at(-1));
  return {
    ...found,
    goal: { row: Math.floor(farthest / found.width), col: farthest % found.width },
  };
}

/**
 * @param {(row: number, col: number) => boolean} isBlock
 */
function largestBoard(isBlock) {
  const size = 4096;
  const found = parse(board(size, isBlock, false, random(1), (size * (size + 1)) / 2));
  return format(withFarthestGoal(found));
}

/**
 * The lanes, with a little land and a few holes, and the goal on the farthest cell.
 * @param {number} size
 */
function lanesWithFloors(size) {
  const next = random(1);
  const floor = () => (next() < 0.99 ? "." : "_o"[Math.floor(2 * next())]);
  const rows = lanes(size).map((row) => row.replaceAll(".", floor));
  const found = parse(rows, { legend: { _: "land", o: "hole" } });
  return format(withFarthestGoal(found));
}

/**
 * @param {string} title
 * @param {string[]} sizes
 * @param {Record<string, (() => unknown)[]>} jobs the small one and the large one
 */
function printGrowth(title, sizes, jobs) {
  printTable(`${title}, milliseconds`, [
    ["function", ...sizes, "ratio"],
    ...Object.entries(jobs).map(([name, pair]) => {
      const [before, after] = interleaved(pair, 9);
      return [name, before, after, after / before];
    }),
  ]);
}

/**
 * @param {string} title
 * @param {(size: number) => string[]} make
 * @param {Record<string, (rows: string[]) => unknown>} functions
 */
function benchTenfold(title, make, functions) {
  const boards = [316, 1000].map(make);
  const jobs = Object.entries(functions).map(([name, call]) => [
    name,
    boards.map((rows) => () => call(rows)),
  ]);
  printGrowth(`${title}: ten times the cells`, ["316x316", "1000x1000"], Object.fromEntries(jobs));
}

/**
 * As many moves as the board is wide, each from one end to the other.
 * @param {number} width
 * @param {boolean} isBent whether two deflectors at the far end send the robot back in the other row
 */
function shuttle(width, isBent) {
  const ends = isBent ? "\\/" : "..";
  const lines = ["R", "G"].map((first, row) => first.padEnd(width - 1, ".") + ends[row]);
  const rows = isBent ? [...lines, "@legend /=slash \\=backslash"] : lines;
  const moves = Array.from({ length: width }, (_, i) => (i % 2 && !isBent ? "left" : "right"));
  return () => assert.equal(replay(rows, moves).moves.length, width);
}

export function benchScale() {
  benchTenfold("Lanes", lanes, { tuned, solve, explore });
  benchTenfold("Lanes with land and holes", lanesWithFloors, { solve, path, explore });
  printGrowth("Ten times the moves on ten times the width", ["2x6,000", "2x60,000"], {
    replay: [6000, 60_000].map((width) => shuttle(width, false)),
    "replay with deflectors": [6000, 60_000].map((width) => shuttle(width, true)),
  });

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

  printTable("Boards that are all blocks, as objects", [
    ["call", "seconds", "peak MB"],
    ...Object.entries(BLOCK_TEXTS).map(([name, size]) => {
      const { ms, peakMb } = inFreshProcess("parseBlocks", size);
      return [name, ms / 1000, peakMb];
    }),
  ]);
}
