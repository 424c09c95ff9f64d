// The solutions in solutions/, which behave alike in every language.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { LANGUAGES } from "../../www/check/languages.js";
import { ko } from "../../www/check/report/ko.js";

export const sampleSolution = (id) =>
  readFileSync(new URL(`solutions/${LANGUAGES[id].solution}`, import.meta.url), "utf8");

/** How a report quotes the line of a sample that holds `text`. */
export function quoteIn(id, text) {
  const lines = sampleSolution(id).split("\n");
  const index = lines.findIndex((line) => line.includes(text));
  return `  ${LANGUAGES[id].solution}:${index + 1}: ${lines[index].trim()}\n`;
}

/** What a sample gives on each trial, taken from the JavaScript one. */
export function sampleAttempt(BEHAVIOUR) {
  const source = `${sampleSolution("javascript")};return solution`;
  const load = new Function("process", "console", source);
  const quiet = { log() {}, error() {} };
  // On these two boards of its map, the wrong solution exits, and runs out of memory.
  const failures = { "..R,.G.,...": ["E", `  ${ko.exited}`], "..R,...,.G.": ["T"] };
  return ({ rows }) =>
    (BEHAVIOUR === "wrong" && failures[rows]) || [
      String(load({ env: { BEHAVIOUR } }, quiet)([...rows])),
    ];
}

export function assertShows(output, ...parts) {
  for (const part of parts) assert.ok(output.includes(part), `${part}\nis not in\n${output}`);
}
