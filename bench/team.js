// Helpers: the module in Node, beside a native build of the `ricochetrobots` crate.

/** @import { Puzzle } from "./corpus.js" */
/** @typedef {{ moves: number, ms: number }} Result */

import assert from "node:assert/strict";
import { join } from "node:path";
import { path, solutions } from "ricochet-robot";
import { root } from "../tools/shell.js";
import { generatedCorpus, readCorpus } from "./corpus.js";
import { inFreshProcess, median, milliseconds, printTable } from "./measure.js";
import { runPeer } from "./peer.js";

const GAMES = join(root, "tests", "game", "positions.jsonl");
const LONGEST_TO_LIST = 12;

/** @param {Result[]} results */
const seconds = (results) => results.reduce((sum, { ms }) => sum + ms / 1000, 0);

/**
 * @param {Puzzle[]} set
 * @param {string} [other] the entry of another build, which is given only boards without rules
 */
function measureSet(set, other) {
  const boards = set.map(({ board }) => board);
  const isGame = typeof boards[0] === "string";
  const lengths = (/** @type {{ moves?: number }[]} */ list) => list.map(({ moves }) => moves);
  const rules = isGame ? { mustTurn: false } : undefined;
  const { cold, warm, peakMb } = inFreshProcess("paths", { boards, rules });
  for (const results of [cold, warm]) assert.deepEqual(lengths(results), lengths(set));
  const turning = inFreshProcess("paths", { boards, rules: { mustTurn: true } }).warm;
  const theirs = other && !isGame ? inFreshProcess("paths", { boards }, other) : null;
  const peer = runPeer(set);
  // It is sometimes one move too long where any robot may take the goal.
  assert(
    peer?.every(
      ({ moves }, i) => moves === warm[i].moves || (isGame && moves === warm[i].moves + 1),
    ) ?? true,
  );

  /** @type {(over: Result[] | null | undefined, under: Result[]) => number | string} */
  const ratio = (over, under) => (over ? seconds(over) / seconds(under) : "-");
  return {
    boards: set.length,
    peer: peer ? seconds(peer) : "-",
    cold: seconds(cold),
    warm: seconds(warm),
    "peer / cold": ratio(peer, cold),
    "peer / warm": ratio(peer, warm),
    ...(other && {
      "other / cold": ratio(theirs?.cold, cold),
      "other / warm": ratio(theirs?.warm, warm),
    }),
    "must-turn / warm": ratio(turning, warm),
    slowest: Math.max(...warm.map((/** @type {Result} */ { ms }) => ms / 1000)),
    "peak MB": peakMb,
  };
}

/**
 * Solves again after each move of the longest solution, as a game that gives hints does.
 * @param {Puzzle[]} puzzles
 */
function benchFollowing(puzzles) {
  const { board } = puzzles.reduce((a, b) => ((b.moves ?? 0) > (a.moves ?? 0) ? b : a));
  const moves = path(board) ?? [];
  const times = moves.map((_, played) =>
    milliseconds(() => {
      const left = path(board, { after: moves.slice(0, played) });
      assert.equal(left?.length, moves.length - played);
    }),
  );
  const [first, ...later] = times;
  const rest = later.reduce((sum, time) => sum + time, 0);
  printTable("Following the longest solution, milliseconds", [
    ["moves", "first search", "all later ones", "later / first"],
    [moves.length, first, rest, rest / first],
  ]);
}

/** @param {Puzzle[]} puzzles */
function benchSolutions(puzzles) {
  const short = puzzles.filter(({ moves = 0 }) => moves <= LONGEST_TO_LIST);
  const longest = short.filter(({ moves }) => moves === LONGEST_TO_LIST);
  const rows = [short, longest].map((set) => {
    const times = set.map(({ board }) => milliseconds(() => solutions(board)));
    const name = `${set === short ? "up to " : ""}${LONGEST_TO_LIST}`;
    return [name, set.length, median(times) ?? "-", Math.max(0, ...times)];
  });
  printTable("`solutions`, milliseconds", [["moves", "boards", "median", "slowest"], ...rows]);
}

/**
 * @param {string[]} files
 * @param {string} [other]
 */
export function benchTeam(files, other) {
  const puzzles =
    files.length > 0 ? files.flatMap(readCorpus) : [...generatedCorpus(), ...readCorpus(GAMES)];
  const rows = [...new Set(puzzles.map(({ set }) => set))].map((name) => {
    const set = puzzles.filter((puzzle) => puzzle.set === name);
    console.error(`Solving ${name} (${set.length} boards)`);
    return { set: name, ...measureSet(set, other) };
  });
  printTable("Helpers, seconds. Each set is solved twice in a new process: cold, then warm", [
    Object.keys(rows[0]),
    ...rows.map(Object.values),
  ]);
  benchFollowing(puzzles);
  benchSolutions(puzzles);
}
