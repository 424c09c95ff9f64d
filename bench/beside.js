// This build of the package beside another, such as the last release, on what both can do.

/** @typedef {typeof import("ricochet-robot")} Build */

import { pathToFileURL } from "node:url";
import * as ours from "ricochet-robot";
import { REQUESTS } from "./game.js";
import { inFreshProcess, interleaved, isRefusal, printTable } from "./measure.js";
import { BLOCK_TEXTS } from "./solo.js";
import { workloads } from "./workloads.js";

// Builds may make different boards from one seed, and a board's time varies tenfold.
const SEEDS = Array.from({ length: 24 }, (_, seed) => seed);

/** @returns {[string, (build: Build) => unknown][]} */
function jobs() {
  const sets = Object.entries(workloads());
  const objects = sets[0][1].map((rows) => ours.parse(rows));
  /** @type {(name: string, job: (build: Build) => unknown) => [string, typeof job]} */
  const named = (name, job) => [name, job];
  return [
    .../** @type {const} */ (["solve", "path", "explore", "parse"]).flatMap((call) =>
      sets.map(([name, boards]) =>
        named(`${call}, ${name}`, (build) =>
          boards.map((rows) => Reflect.apply(build[call], null, [rows])),
        ),
      ),
    ),
    named("solve, 16x16 objects", ({ solve }) => objects.map((board) => solve(board))),
    named("replay, 16x16 objects", ({ replay }) =>
      objects.map((board) => replay(board, ["up", "left", "down"])),
    ),
    ...Object.entries(REQUESTS).map(([name, request]) =>
      named(`generate, ${name}`, ({ generate }) =>
        SEEDS.map((seed) => generate({ ...request, seed })),
      ),
    ),
  ];
}

/** @param {() => unknown} work */
function isKnown(work) {
  try {
    work();
    return true;
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}

/** @param {string} entry the other build's entry file */
export async function benchBeside(entry) {
  const builds = [await import(pathToFileURL(entry).href), ours];
  const shared = jobs().filter(([, job]) => isKnown(() => job(builds[0])));
  const rows = shared.map(([name, job]) => ({
    name,
    times: interleaved(
      builds.map((build) => () => job(build)),
      5,
    ),
  }));
  for (const [name, size] of Object.entries(BLOCK_TEXTS)) {
    const times = [entry, undefined].map((build) => inFreshProcess("parseBlocks", size, build).ms);
    rows.push({ name, times });
  }
  printTable("Beside the other build, milliseconds", [
    ["calls", "other", "this", "other / this"],
    ...rows.map(({ name, times: [other, own] }) => [name, other, own, other / own]),
  ]);
}
