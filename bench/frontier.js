// Boards at or past the search's reach: how soon a solution comes, how short, and how soon the proof.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { readCorpus } from "./corpus.js";
import { figure, inFreshProcess, printTable } from "./measure.js";

const BOARDS = fileURLToPath(new URL("frontier.jsonl", import.meta.url));
const TIME_LIMIT_MS = 10_000;

/**
 * @param {string} [file]
 * @param {string} [other] the entry of another build
 */
export function benchFrontier(file, other) {
  const results = readCorpus(file ?? BOARDS).map(({ id, board, moves }) => {
    console.error(`Searching ${id}`);
    const job = { board, timeLimitMs: TIME_LIMIT_MS };
    const ours = inFreshProcess("longSearch", job);
    if (ours.provenMs && moves !== undefined) assert.equal(ours.atLeast, moves);
    return {
      id,
      moves,
      ...ours,
      otherMs: other && inFreshProcess("longSearch", job, other).provenMs,
    };
  });
  printTable(`The frontier, milliseconds. Each board gets ${TIME_LIMIT_MS} in a new process`, [
    ["board", "first solution", "best", "at least", "proven", ...(other ? ["other"] : [])],
    ...results.map(({ id, firstMs, best, atLeast, provenMs, otherMs }) =>
      [id, firstMs, best, atLeast, provenMs, ...(other ? [otherMs] : [])].map(
        (cell) => cell ?? "-",
      ),
    ),
  ]);

  const count = (/** @type {(result: (typeof results)[0]) => unknown} */ test) =>
    results.filter(test).length;
  console.log(`\nOf ${results.length} boards, ${count(({ provenMs }) => provenMs)} are proven.`);
  console.log(
    `Of the ${count(({ moves }) => moves !== -1)} that may have a solution, ` +
      `${count(({ firstMs }) => firstMs <= 1000)} have one within a second, and ${count(({ best }) => best)} in the end.`,
  );
  if (!other) return;
  // A board that only the other build finishes counts with the whole time limit.
  const theirs = results.filter(({ otherMs }) => otherMs);
  const total = (/** @type {string} */ key) =>
    theirs.reduce((sum, result) => sum + (result[key] ?? TIME_LIMIT_MS), 0);
  const ratio = figure(total("otherMs") / total("provenMs"));
  console.log(
    `On the ${theirs.length} that the other build proves, this one is ${ratio} times as fast.`,
  );
}
