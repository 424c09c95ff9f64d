// Compiles and runs each language's checker.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { en } from "../../www/check/en.js";
import { ko } from "../../www/check/ko.js";
import { LANGUAGES } from "../../www/check/languages.js";
import { CASES, checkerFor } from "./contents.js";
import { commandOf, folderWith, sampleSolution, skipReason } from "./run-checker.js";

const SECONDS = 5;
const { report } = ko;

const nameOf = (index) => `${ko.board(index + 1, CASES[index].board)}:`;
const firstOfHeight = (height) => CASES.findIndex(({ board }) => board.length === height);
const verdict = (index, actual) => report.expected + CASES[index].answer + report.actual + actual;
const failure = (index, actual) =>
  ["", nameOf(index), ...CASES[index].board, verdict(index, actual)].join("\n");
const linkOf = (index) => `\n${report.explain} ${CASES[index].link}\n`;

function assertShows(output, ...parts) {
  for (const part of parts) assert.ok(output.includes(part), `${part}\nis not in\n${output}`);
}

function folderFor(t, id, solution, contents) {
  const folder = folderWith({
    [LANGUAGES[id].checker]: checkerFor(id, contents),
    ...(solution && { [LANGUAGES[id].solution]: solution }),
    "package.json": '{ "type": "module" }',
  });
  t.after(folder.remove);
  return folder;
}

async function testLanguage(t, id) {
  const folder = folderFor(t, id, `\ufeff${sampleSolution(id)}`, { words: ko, seconds: SECONDS });
  // The first run compiles. One program then serves the others, since Kotlin compiles slowly.
  const runOnly = commandOf(id).replace(/^.* && (.*?)"?$/, "$1");

  await t.test("passes a right solution", async () => {
    const { status, output } = await folder.run(commandOf(id), { BEHAVIOUR: "right" });
    const lines = CASES.map((_, index) => `${nameOf(index)} ${report.passed}`);
    assertShows(output, [...lines, "", report.allPassed].join("\n"));
    assert.doesNotMatch(output, /debugging|깊이/);
    assert.equal(status, 0);
  });

  await t.test("shows the smallest failure of a wrong solution, and names it", async () => {
    const { status, output } = await folder.run(runOnly, { BEHAVIOUR: "counts-dequeued" });
    const index = CASES.findIndex(({ answer }) => answer > 0);
    const [, actual] = output.match(new RegExp(`${verdict(index, "")}(\\d+)`));
    assert.ok(actual > CASES[index].answer);
    assertShows(output, failure(index, actual) + linkOf(index));
    assertShows(output, `${report.likely} ${ko.mistakes["counts-dequeued"].join("\n")}`);
    assert.equal(status, 1);
  });

  await t.test("reports an exception, an exit, a memory hog and an endless run", async () => {
    const { status, output } = await folder.run(runOnly, { BEHAVIOUR: "misbehaves" });
    const [throws, exits, hogs, loops] = [3, 4, 5, 6].map(firstOfHeight);
    assertShows(output, failure(throws, report.error), "lost the robot", linkOf(throws));
    assertShows(output, `${nameOf(exits)} ${verdict(exits, report.error)}`);
    assertShows(output, failure(hogs, ko.limit(SECONDS)) + linkOf(hogs));
    assertShows(output, `${nameOf(loops)} ${verdict(loops, ko.limit(SECONDS))}`);
    assertShows(output, report.stopped, report.unknown);
    assert.doesNotMatch(output, /still going/);
    assert.equal(status, 1);
  });
}

describe("checkers", { concurrency: 2 }, () => {
  // The slowest goes first, and the others run beside it.
  for (const id of new Set(["kotlin", ...Object.keys(LANGUAGES)])) {
    test(LANGUAGES[id].name, { skip: skipReason(id), concurrency: 1 }, (t) => testLanguage(t, id));
  }

  // Kotlin and C++ leave these to the compiler.
  for (const id of ["java", "python", "javascript"]) {
    const { name } = LANGUAGES[id];
    const options = { skip: skipReason(id) };
    const oneBoard = { cases: CASES.slice(0, 1) };

    test(`${name}: a missing or broken solution stops the check`, options, async (t) => {
      for (const solution of [null, "class { ("]) {
        const { status, output } = await folderFor(t, id, solution).run(commandOf(id));
        assertShows(output, en.report.unreadable);
        assert.equal(status, 2);
      }
    });

    test(`${name}: Korean comments may be in the Windows code page`, options, async (t) => {
      const cp949 = sampleSolution(id).replace(/[가-힣]/g, "\xb7\xce");
      const folder = folderFor(t, id, Buffer.from(cp949, "latin1"), oneBoard);
      assertShows((await folder.run(commandOf(id))).output, en.report.allPassed);
    });
  }
});

test("a checker is plain ASCII, with every blank filled", () => {
  for (const id of Object.keys(LANGUAGES)) {
    assert.doesNotMatch(checkerFor(id, { words: ko }), /[^\n -~]|"@|@command/);
  }
});
