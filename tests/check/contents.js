// What the page gives a checker, a probe or a report, read without a bundler.

import { readFileSync } from "node:fs";
import { explore } from "ricochet-robot";
import { writeChecker } from "../../www/check/download/checker.js";
import { LANGUAGES } from "../../www/check/languages.js";
import { en } from "../../www/check/report/en.js";
import { buildLadder } from "../../www/check/report/ladder.js";
import { perform, textOf } from "../../www/check/report/perform.js";
import { climb } from "../../www/check/report/report.js";

export const read = (path) =>
  readFileSync(new URL(`../../www/check/${path}`, import.meta.url), "utf8");

// An address may hold characters that mean something inside a string literal.
export const ADDRESS = 'https://example.org/$home/??/"a\\u"/#';
export const BOARDS = JSON.parse(read("report/boards.json"));
export const LADDER = await buildLadder(
  {
    explore: (rows, goalStops) => explore(rows, { goalStops }),
    explainLink: (rows) => `${ADDRESS}${rows.join("-")}/explain`,
  },
  BOARDS,
);

export function checkerFor(id, contents = {}) {
  const usual = { ladder: LADDER, words: en, command: LANGUAGES[id].command };
  return writeChecker(LANGUAGES[id], { ...usual, ...contents }, read);
}

export const stepsIn = (words, setting = {}) =>
  climb({ ladder: LADDER, words, seconds: [2, 10], ...setting });

/** Performs the steps as the page does, on a function from a trial to its result. */
export function reporterIn(words, setting) {
  const steps = stepsIn(words, setting);
  return async (attempt) => {
    const { parts, status } = await perform(steps, attempt);
    return { status, output: textOf(parts) };
  };
}
