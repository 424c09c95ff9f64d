// What the panel puts into a checker, read without a bundler.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { solve } from "ricochet-robot";
import { writeChecker } from "../../www/check/checker.js";
import { en } from "../../www/check/en.js";
import { LANGUAGES } from "../../www/check/languages.js";
import { outcomeOf } from "./search.js";

export const CHECK_FOLDER = new URL("../../www/check/", import.meta.url);
const read = (file) => readFileSync(new URL(file, CHECK_FOLDER), "utf8");

export const BOARDS = JSON.parse(read("boards.json"));
export const PATTERNS = JSON.parse(read("patterns.json"));
export const CASES = BOARDS.map((item, index) => ({
  ...item,
  answer: solve(item.board),
  // An address may hold characters that mean something inside a string literal.
  link: `https://example.org/$home/??/"a\\u"/#${index}`,
}));

export function checkerFor(id, contents = {}) {
  const { checker, command } = LANGUAGES[id];
  const usual = { cases: CASES, patterns: PATTERNS, words: en, command };
  return writeChecker(read(`templates/${checker}`), { ...usual, ...contents });
}

const module = {};
new Function("require", "module", "__dirname", checkerFor("javascript"))(
  createRequire(import.meta.url),
  module,
  "",
);

/** What the JavaScript checker concludes of a solver: a mistake's id, "unknown" or "right". */
export function verdictOn(solver) {
  const outcomes = [];
  for (const { board } of CASES) {
    outcomes.push(outcomeOf(solver, board));
    if (outcomes.filter((outcome) => outcome === "limit").length === 2) break;
  }
  if (outcomes.every((outcome, index) => outcome === String(CASES[index].answer))) return "right";
  const text = module.exports.diagnose(outcomes);
  return Object.keys(PATTERNS).find((id) => text.endsWith(en.mistakes[id].join("\n"))) ?? "unknown";
}
