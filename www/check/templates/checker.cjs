// Checks a solution to Programmers problem 169199. Put this file beside solution.js, and run:
//   @command
// To check another file, add its name.
const { fork } = require("node:child_process");
const { existsSync, readdirSync, readFileSync, statSync } = require("node:fs");
const { basename, join } = require("node:path");
const { inspect } = require("node:util");
const { compileFunction, runInNewContext } = require("node:vm");

/** @typedef {[outcome: string, details?: string]} Result */

/** solution.js, or else the newest file beside this one that has the function. */
function findSolution() {
  const usual = join(__dirname, "solution.js");
  if (existsSync(usual)) return usual;
  const files = readdirSync(__dirname)
    .filter((name) => /\.[cm]?js$/.test(name) && !name.startsWith("checker"))
    .map((name) => join(__dirname, name))
    .filter((file) => /\bsolution *[(=]/.test(readFileSync(file, "utf8")));
  return files.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0] ?? usual;
}

/** The line where `call` spends most time. @type {(call: () => void, file: string) => number} */
function busiestLine(call, file) {
  const session = new (require("node:inspector").Session)();
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.start");
  try {
    runInNewContext("call()", { call }, { timeout: 200 });
  } catch {}
  let busiest = { line: 0, ticks: 0 };
  session.post("Profiler.stop", (_, { profile }) => {
    for (const { callFrame, positionTicks = [] } of profile.nodes) {
      if (callFrame.url !== file) continue;
      for (const place of positionTicks) if (place.ticks > busiest.ticks) busiest = place;
    }
  });
  return busiest.line;
}

/** Runs in a second process, with fresh globals for each board. @type {(path: string, board: string) => Result} */
function solve(path, board) {
  const [seconds, ...rows] = board.split(" ");
  const file = basename(path);
  let source = "";
  let load;
  try {
    source = readFileSync(path, "utf8");
    const body = source.replace(/^\ufeff?#!.*|^export (default |\{.*)?/gm, "");
    const ending = '\n;return typeof solution === "function" && solution;';
    load = compileFunction(body + ending, ["require", "module", "exports"], { filename: file });
  } catch (error) {
    return ["U", String(Object(error).stack).split(/\n +at /)[0]];
  }
  const quote = (/** @type {number} */ line) =>
    line ? `  ${file}:${line}: ${source.split("\n")[line - 1]?.trim()}` : "";
  /** @returns {Result} */
  const call = () => {
    const exports = {};
    const solution = load(require, { exports }, exports);
    if (!solution) return ["M"];
    const answer = solution([...rows]);
    return Number.isSafeInteger(answer) ? [String(answer)] : ["N", inspect(answer).slice(0, 40)];
  };
  try {
    return runInNewContext("call()", { call }, { timeout: Number(seconds) * 1000 });
  } catch (error) {
    const { code, stack } = Object(error);
    if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return ["T", quote(busiestLine(call, file))];
    const line = Number.parseInt(String(stack).split(`${file}:`)[1], 10);
    return ["E", `  ${String(error).split("\n")[0]}\n${quote(line)}`];
  }
}

/** @type {import("node:child_process").ChildProcess | undefined} */
let child;

/** @type {(path: string, board: string) => Promise<Result>} */
function attempt(path, board) {
  const execArgv = ["--max-old-space-size=512"];
  child ??= fork(__filename, ["--serve", path], {
    execArgv,
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  return new Promise((resolve) => {
    child?.removeAllListeners("exit").once("message", resolve).send(board);
    child?.on("exit", (status) => {
      child = undefined;
      // Node aborts when its heap is full, which Windows reports as 134.
      resolve(status === null || status === 134 ? ["T"] : ["E", "  ".concat("@exited")]);
    });
  });
}

/**
 * Performs the last step, and so all the others. Returns the exit code.
 * @type {(attempt: (board: string) => Promise<Result> | Result, print: (text: string) => void) => Promise<number | undefined>}
 */
function check(attempt, print) {
  /** @type {Result[]} */
  const results = [];
  /** @param {number} index */
  const resultOn = async (index) => (results[index] ??= await attempt(STEPS[index].slice(6)));
  /** @type {(index: number) => Promise<number | undefined>} */
  async function perform(index) {
    const [verb, ...words] = STEPS[index].split(" ");
    const args = words.map(Number);
    if (verb === "exit") return args[0];
    if (verb === "say") return void print(words.join(" "));
    if (verb === "do") {
      let status;
      for (const step of args) status ??= await perform(step);
      return status;
    }
    const [outcome, details = ""] = await resultOn(args[0]);
    if (verb === "answer") return void print(outcome.padStart(args[1]));
    if (verb === "details") return void print(details.trimEnd());
    if (verb === "if") return perform(args[words.includes(outcome, 3) ? 1 : 2]);
    return perform(args[String(results[args[0]]) === String(await resultOn(args[3])) ? 1 : 2]);
  }
  return perform(STEPS.length - 1);
}

// The boards, their answers and the sentences of the report.
const STEPS = ["@steps"].join("").split("\t");

if (require.main !== module) module.exports = { check };
else if (process.argv[2] === "--serve") {
  process.stdout.write = process.stderr.write = () => true;
  process.on("message", (board) => process.send?.(solve(process.argv[3], String(board))));
  process.on("disconnect", () => process.exit());
} else {
  const path = process.argv[2] ?? findSolution();
  console.log("@checking", basename(path));
  check(
    (board) => attempt(path, board),
    (text) => process.stdout.write(text),
  ).then((status) => {
    process.exitCode = status;
    child?.kill();
  });
}
