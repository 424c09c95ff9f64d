// Helpers: the module in Node, beside a native build of the `ricochetrobots` crate.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { format, generate, parse } from "ricochet-robot";
import { root } from "../tools/shell.js";
import { inFreshProcess, printTable } from "./measure.js";

/** @typedef {{ set: string, moves: number, board: string[] }} Puzzle */
/** @typedef {{ moves: number, ms: number }} Result */

/**
 * One JSON object a line, with `board` and `moves`. An `id` such as "h4-001" names its set.
 * @param {string} file
 * @returns {Puzzle[]}
 */
function readCorpus(file) {
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => {
      const { id, moves, board } = JSON.parse(line);
      return { set: /^([a-z]\w{1,2})-\d{3}$/.exec(id)?.[1] ?? basename(file), moves, board };
    });
}

/** @returns {Puzzle[]} */
function generatedCorpus() {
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
      return { set: `${helpers + 1} robots, ${shortest}-${longest} moves`, moves, board };
    }),
  );
}

/**
 * A board as bench/peer reads it, or null if that solver cannot take it. It wants 16 x 16, no
 * blocks and five robots, so blocks are walled in, and a spare robot is parked on one.
 * @param {Puzzle} puzzle
 */
function peerInput({ board, moves }) {
  const { height, width, robots, goal, blocks, walls } = parse(board);
  const { R, ...helpers } = robots;
  const cells = [R, ...Object.values(helpers)];
  if (cells.length === 4 && blocks.length > 0) cells.push(blocks[0]);
  if (height !== 16 || width !== 16 || cells.length !== 5 || moves < 1) return null;
  const fences = blocks.flatMap((cell) =>
    ["up", "down", "left", "right"].map((side) => ({ ...cell, side })),
  );
  const pairs = [goal, ...cells].map(({ row, col }) => `${row},${col}`);
  return [
    ...pairs,
    ...[...walls, ...fences].map(({ row, col, side }) => `${row},${col},${side}`),
  ].join(" ");
}

/**
 * @param {Puzzle[]} puzzles
 * @returns {Result[] | null}
 */
function runPeer(puzzles) {
  const lines = puzzles.map(peerInput);
  if (lines.includes(null)) return null;
  const args = ["run", "--quiet", "--locked", "--release", "--manifest-path=bench/peer/Cargo.toml"];
  const output = execFileSync("cargo", args, {
    cwd: root,
    input: lines.join("\n"),
    encoding: "utf8",
  });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** @param {string[]} files */
export function benchTeam(files) {
  const puzzles = files.length > 0 ? files.flatMap(readCorpus) : generatedCorpus();
  const rows = [...new Set(puzzles.map(({ set }) => set))].map((name) => {
    const set = puzzles.filter((puzzle) => puzzle.set === name);
    console.error(`Solving ${name} (${set.length} boards)`);
    /** @type {(results: Result[]) => number[]} */
    const seconds = (results) => {
      assert.deepEqual(
        results.map(({ moves }) => moves),
        set.map(({ moves }) => moves),
      );
      const times = results.map(({ ms }) => ms / 1000);
      return [times.reduce((sum, time) => sum + time), Math.max(...times)];
    };
    const { cold, warm, peakMb } = inFreshProcess(
      "paths",
      set.map(({ board }) => board),
    );
    const [first] = seconds(cold);
    const [second, slowest] = seconds(warm);
    const peer = runPeer(set);
    const theirs = peer && seconds(peer)[0];
    const ratios = [first, second].map((ours) => (theirs ? theirs / ours : "-"));
    return [name, set.length, theirs ?? "-", first, second, ...ratios, slowest, peakMb];
  });
  printTable("Helpers, seconds. Each set is solved twice in a new process: cold, then warm", [
    ["set", "boards", "peer", "cold", "warm", "peer / cold", "peer / warm", "slowest", "peak MB"],
    ...rows,
  ]);
}
