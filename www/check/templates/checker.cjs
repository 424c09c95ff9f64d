// Checks a solution to Programmers problem 169199. Put this file beside solution.js, and run:
//   @command
const { spawnSync } = require("node:child_process");
const { readFileSync, writeSync } = require("node:fs");
const { join } = require("node:path");
const { inspect } = require("node:util");
const { compileFunction } = require("node:vm");

const SECONDS = Number("@seconds");
const SOLUTION = join(__dirname, "solution.js");
const MARK = "\n#outcome ";

function compileSolution() {
  const source = `${readFileSync(SOLUTION, "utf8").replace(/^#!.*/, "")}\n;return solution;`;
  return compileFunction(source, ["require", "module", "exports"], { filename: SOLUTION });
}

/** An error's text, without the checker's own calls. @param {unknown} error */
function describe(error) {
  const lines = String(error instanceof Error ? error.stack : error).split("\n");
  const own = lines.filter((line) => !/^ +at /.test(line) || line.includes(SOLUTION));
  return own.slice(0, 6).join("\n");
}

/** Runs in a process of its own. Writes the outcome, then any details. @param {number} index */
function solveBoard(index) {
  process.stdout.write = process.stderr.write = () => true;
  let result;
  try {
    const exported = {};
    const solution = compileSolution()(require, { exports: exported }, exported);
    const answer = solution(BOARDS[index].split(" "));
    result = typeof answer === "number" ? String(answer) : inspect(answer).slice(0, 80);
  } catch (error) {
    result = `error\n${describe(error)}`;
  }
  writeSync(2, MARK + result);
  process.exit(0);
}

/** The outcome (an answer, "error" or "limit"), then an error's details. @param {number} index */
function attempt(index) {
  const args = ["--max-old-space-size=512", __filename, String(index)];
  const { error, status, stderr } = spawnSync(process.execPath, args, {
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
    timeout: SECONDS * 1000,
    killSignal: "SIGKILL",
  });
  if (stderr === null) throw error;
  if (stderr.includes(MARK)) return stderr.split(MARK)[1].split("\n");
  if (error || /out of memory|invalid (table )?size/i.test(stderr)) return ["limit"];
  return ["error", ["@exited", `(${status})`].join(" ")];
}

/** @param {string} choice @param {string} outcome */
function allows(choice, outcome) {
  if (!choice.endsWith("+")) return choice === "*" || choice === outcome;
  return /^\d+$/.test(outcome) && Number(outcome) >= Number.parseInt(choice, 10);
}

/** The one mistake whose pattern allows every outcome. @param {string[]} outcomes */
function diagnose(outcomes) {
  const fitting = new Set();
  for (const [mistake, ...choices] of PATTERNS.map((pattern) => pattern.split(" "))) {
    const fits = outcomes.every((seen, i) => choices[i].split(",").some((c) => allows(c, seen)));
    if (fits) fitting.add(MISTAKES[Number(mistake)]);
  }
  return fitting.size === 1 ? [...fitting][0] : "@unknown";
}

function main() {
  try {
    compileSolution();
  } catch (error) {
    console.log(["@unreadable", describe(error)].join("\n"));
    return 2;
  }
  const outcomes = [];
  const reports = new Map();
  for (const [index, expected] of ANSWERS.entries()) {
    const [outcome, ...details] = attempt(index);
    outcomes.push(outcome);
    const actual = outcome === "error" ? "@error" : outcome === "limit" ? "@limit" : outcome;
    const verdict = ["@expected", expected, "@actual", actual].join("");
    console.log(NAMES[index], outcome === expected ? "@passed" : verdict);
    const kind = actual === outcome ? "wrong" : outcome;
    if (outcome !== expected && !reports.has(kind)) {
      const lines = [NAMES[index], ...BOARDS[index].split(" "), verdict, ...details, LINKS[index]];
      reports.set(kind, `\n${lines.join("\n")}`);
    }
    if (outcomes.filter((seen) => seen === "limit").length === 2) {
      console.log("@stopped");
      break;
    }
  }
  const conclusion = reports.size > 0 ? diagnose(outcomes) : "@allPassed";
  console.log([...reports.values(), "", conclusion].join("\n"));
  return reports.size > 0 ? 1 : 0;
}

const NAMES = ["@names"];
const ANSWERS = ["@answers"];
const BOARDS = ["@boards"];
const LINKS = ["@links"];
const MISTAKES = ["@mistakes"];
// A mistake's index, then the outcomes that it can give on each board.
const PATTERNS = ["@patterns"];

if (require.main !== module) module.exports = { diagnose };
else if (process.argv.length === 3) solveBoard(Number(process.argv[2]));
else process.exitCode = main();
