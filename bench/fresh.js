// Jobs that need a process of their own: a cold start, or a peak of memory. JSON in, JSON out.

import { readFileSync } from "node:fs";
import { milliseconds } from "./measure.js";

const input = JSON.parse(readFileSync(0, "utf8"));
const beforeImport = performance.now();
/** @type {typeof import("ricochet-robot")} */
const { parse, parseAll, path, replay, solve } = await import(process.argv[3]);
const importMs = performance.now() - beforeImport;

const peakMb = () => process.resourceUsage().maxRSS / 1024;

/** @type {Record<string, (input: any) => unknown>} */
const jobs = {
  /** @param {string[]} board */
  firstCall: (board) => ({ importMs, callMs: milliseconds(() => solve(board)) }),

  /** @param {string[]} board */
  memory(board) {
    return { moves: solve(board), peakMb: peakMb() };
  },

  /** @param {{ side: number, boards: number }} size */
  parseBlocks({ side, boards }) {
    const text = ["RG".padEnd(side, "D"), ...Array(side - 1).fill("D".repeat(side))].join("\n");
    const read =
      boards === 1 ? () => parse(text) : () => parseAll(Array(boards).fill(text).join("\n\n"));
    return { ms: milliseconds(read), peakMb: peakMb() };
  },

  /** @param {string[][]} boards */
  paths(boards) {
    const pass = () =>
      boards.map((board) => {
        const start = performance.now();
        const moves = path(board);
        const ms = performance.now() - start;
        if (moves && !replay(board, moves).solved)
          throw new Error(`Not a solution:\n${board.join("\n")}`);
        return { moves: moves?.length ?? -1, ms };
      });
    return { cold: pass(), warm: pass(), peakMb: peakMb() };
  },
};

console.log(JSON.stringify(jobs[process.argv[2]](input)));
