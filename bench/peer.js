// Runs bench/peer, a native build of the `ricochetrobots` crate.

/** @import { Puzzle } from "./corpus.js" */

import { execFileSync } from "node:child_process";
import { parse, parseGame } from "ricochet-robot";
import { root } from "../tools/shell.js";

/**
 * That solver always plays the deflectors of the tiles that have them.
 * @param {string} id
 * @param {number} moves
 */
function gameInput(id, moves) {
  const leavesOutDeflectors = !parseGame(id).deflectors && /^\w{0,3}[C-F]/.test(id);
  return leavesOutDeflectors || moves < 1 ? null : id.split(" ")[0];
}

/**
 * A board as bench/peer reads it, or null if that solver cannot take it. It wants 16 x 16, no
 * blocks and five robots, so blocks are walled in, and a spare robot is parked on one.
 * @param {Puzzle} puzzle
 */
function peerInput({ board, moves = 0 }) {
  if (typeof board === "string") return gameInput(board, moves);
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
 * @returns {{ moves: number, ms: number }[] | null}
 */
export function runPeer(puzzles) {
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
