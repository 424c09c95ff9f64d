// What the panel puts into a checker, read without a bundler.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { explore } from "ricochet-robot";
import { writeChecker } from "../../www/check/checker.js";
import { en } from "../../www/check/en.js";
import { buildLadder } from "../../www/check/ladder.js";
import { LANGUAGES } from "../../www/check/languages.js";

const read = (file) => readFileSync(new URL(`../../www/check/${file}`, import.meta.url), "utf8");

// An address may hold characters that mean something inside a string literal.
export const ADDRESS = 'https://example.org/$home/??/"a\\u"/#';
export const BOARDS = JSON.parse(read("boards.json"));
export const LADDER = await buildLadder(
  {
    explore: (rows, goalStops) => explore(rows, { goalStops }),
    explainLink: (rows) => `${ADDRESS}${rows.join("-")}/explain`,
  },
  BOARDS,
);

export function checkerFor(id, contents = {}) {
  const { checker, command } = LANGUAGES[id];
  const usual = { ladder: LADDER, words: en.report, command };
  return writeChecker(read(`templates/${checker}`), { ...usual, ...contents });
}

/** Runs the JavaScript checker's steps in this process, on a function from rows to a result. */
export function reporterIn(words) {
  const module = {};
  const source = checkerFor("javascript", { words: words.report });
  new Function("require", "module", source)(createRequire(import.meta.url), module);
  return async (attempt) => {
    let output = "";
    const print = (text) => {
      output += text;
    };
    const status = await module.exports.check((board) => attempt(board.split(" ").slice(1)), print);
    return { status, output };
  };
}
