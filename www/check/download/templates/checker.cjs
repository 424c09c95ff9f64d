// Checks a solution to Programmers problem 169199. Put this file beside solution.js, and run:
//   @command
// To check another file, add its name.
const { fork } = require("node:child_process");
const { existsSync, readdirSync, readFileSync, statSync } = require("node:fs");
const { basename, join } = require("node:path");
const { compileFunction, runInNewContext } = require("node:vm");
const { loadSolution } = require("../../run/attempt.js");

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

/** Runs in a second process, which answers each board with a message. @param {string} path */
function serve(path) {
  let ownCall = "";
  const solve = loadSolution(readFileSync(path, "utf8"), basename(path), {
    compile: (body, parameters, filename) => compileFunction(body, parameters, { filename }),
    parse: (source, filename) => compileFunction(source, [], { filename }),
    require,
    onOwnCall: (line) => (ownCall = line),
  });
  process.stdout.write = process.stderr.write = () => true;
  process.on("disconnect", () => process.exit());
  process.on("message", (board) => {
    const [way, seconds, ...rows] = String(board).split(" ");
    const call = () => solve(way, rows, Number(seconds));
    ownCall = "";
    try {
      process.send?.(
        runInNewContext("call()", { call }, { timeout: Number(seconds) * 1000 + 500 }),
      );
    } catch {
      process.send?.(["T", ownCall]);
    }
  });
}

/** @type {import("node:child_process").ChildProcess | undefined} */
let child;

/** @type {(path: string, board: string) => Promise<Result>} */
async function attempt(path, board) {
  if (!existsSync(path)) return ["U"];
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

/** Performs the last step, and so all the others. Returns the exit code. @param {string} path */
function check(path) {
  const print = (/** @type {string} */ text) => process.stdout.write(text);
  /** @type {Result[]} */
  const results = [];
  /** @param {number} index */
  const resultOn = async (index) => (results[index] ??= await attempt(path, STEPS[index]));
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

if (process.argv[2] === "--serve") serve(process.argv[3]);
else {
  const path = process.argv[2] ?? findSolution();
  console.log("@checking", basename(path));
  check(path).then((status) => {
    process.exitCode = status;
    child?.kill();
  });
}
