// What only a script can do as it loads and answers, and the attempts in attempts.js.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { describe, test } from "node:test";
import { compileFunction } from "node:vm";
import { LANGUAGES } from "../../www/check/languages.js";
import { en } from "../../www/check/report/en.js";
import { loadSolution } from "../../www/check/run/attempt.js";
import { attemptNamed, RIGHT_PYTHON } from "./attempts.js";
import { checkerFor, reporterIn } from "./contents.js";
import { commandOf, folderWith, skipReason } from "./run-checker.js";
import { assertShows } from "./samples.js";
import { withGrid } from "./styles.js";

const RIGHT_SCRIPT = String(withGrid).replace("withGrid", "solution");
const AS_CONSTANT = RIGHT_SCRIPT.replace("function solution(board)", "const solution = (board) =>");
const CALL = 'solution(["R.G"])';
const PASSES = "passed all";
const titleOf = (name) => `${en.likely} ${en.mistakes[name][0]}`;

/** By language: what the code does, the code, the exit code, and parts of the report. */
const CASES = {
  python: [
    [
      "has a wrong bound",
      attemptNamed("blamed-on-the-start"),
      1,
      "1/9  Your code returns -1",
      titleOf("edge"),
    ],
    [
      "drops stops at the edge",
      attemptNamed("edge-stops-not-queued"),
      1,
      titleOf("edge"),
      "when the edge ends it",
    ],
    [
      "never returns its count",
      attemptNamed("count-never-returned"),
      1,
      "never stored or returned",
    ],
    ["queues passed cells", attemptNamed("queues-passed-cells"), 1, titleOf("queuesPassed")],
    [
      "queues a cell once a route",
      attemptNamed("queues-once-a-route"),
      1,
      "FAIL  9/9",
      en.hints.routes,
    ],
    ["prints its answer", attemptNamed("prints-its-answer"), 1, en.printsAnswer[0]],
    [
      "crashes in its own call",
      attemptNamed("own-call-crashes"),
      1,
      "solution.py:24: print(",
      titleOf("swappedSizes"),
    ],
    [
      "hangs in its own call",
      `${RIGHT_PYTHON.replace("    n, m =", "    while len(board) == 1: pass\n$&")}answer = ${CALL}\nprint(answer)`,
      1,
      en.ownCallHangs,
      `answer = ${CALL}`,
      PASSES,
    ],
    ["reads input", `board = input()\n${RIGHT_PYTHON}`, 1, "EOFError", "solution.py:1:", PASSES],
    ["needs its module and real streams", attemptNamed("right-and-unusual"), 0, PASSES],
    ["imports what is not there", `import rocket.fuel\n${RIGHT_PYTHON}`, 2, "imports rocket,"],
  ],
  javascript: [
    ["calls itself", `${AS_CONSTANT}\nconsole.log(${CALL});`, 0, PASSES],
    [
      "crashes in its own call",
      `solution([]);\n${RIGHT_SCRIPT}`,
      1,
      "solution.js:1: solution([]);",
      PASSES,
    ],
    [
      "hangs in its own call",
      `${AS_CONSTANT.replace("\n", "\n  while (board.length === 1);\n")}\n${CALL};`,
      1,
      en.ownCallHangs,
      `${CALL};\n  solution.js:2:`,
      PASSES,
    ],
    [
      "keeps what its own call left",
      `let best = 9999;\n${RIGHT_SCRIPT.replace("return count", "return (best = Math.min(best, count))")}\n${CALL};`,
      1,
      en.ownCallLingers,
      PASSES,
    ],
    [
      "keeps an undeclared global",
      RIGHT_SCRIPT.replace(
        "return count",
        "return count + (calls = (globalThis.calls ?? 0) + 1) - 1",
      ),
      0,
      PASSES,
    ],
    [
      "prints its answer and returns 0",
      RIGHT_SCRIPT.replace(/return (count|-1)/g, "return console.log($1) ?? 0"),
      1,
      en.printsAnswer[0],
    ],
    [
      "miscounts, and crashes on a large board",
      RIGHT_SCRIPT.replace("count + 1", "count + 2").replace(
        "\n",
        "\n  if (board.length > 50) null.rows;\n",
      ),
      1,
      "1/9  Your code returns 2",
      `${en.alsoCrashes}\nBoard`,
      "solution.js:2:",
    ],
    [
      "returns one number, and crashes on a large board",
      "function solution(board) { return board.length > 50 ? null.rows : 0; }",
      1,
      "returns 0 on all",
      en.alsoCrashes,
    ],
    ["lacks a brace", RIGHT_SCRIPT.slice(0, -1), 2, "Unexpected end of input"],
    ["has a brace too many", `${RIGHT_SCRIPT}\n}`, 2, "Unexpected token '}'"],
    ["requires what is not there", `require("rocket");\n${RIGHT_SCRIPT}`, 2, "imports rocket,"],
  ],
};

const seconds = [1, 4];
const pythonChecker = checkerFor("python", { seconds });
const report = reporterIn(en, { seconds, isScript: true });
const host = {
  compile: (body, parameters, filename) => compileFunction(body, parameters, { filename }),
  parse: (source, filename) => compileFunction(source, [], { filename }),
  require: createRequire(import.meta.url),
  onOwnCall() {},
};

const CHECKS = {
  async python(code) {
    const folder = folderWith({ "checker.py": pythonChecker, "solution.py": code });
    return folder.run(commandOf("python")).finally(folder.remove);
  },
  javascript(code) {
    const solve = loadSolution(code, "solution.js", host);
    return report(({ way = "board", rows, seconds }) => solve(way, rows, seconds));
  },
};

for (const [id, cases] of Object.entries(CASES)) {
  describe(`${LANGUAGES[id].name} code that`, { skip: skipReason(id) }, () => {
    for (const [does, code, status, ...parts] of cases) {
      test(does, async () => {
        const result = await CHECKS[id](code);
        assertShows(result.output, ...parts);
        assert.equal(result.status, status);
      });
    }
  });
}
