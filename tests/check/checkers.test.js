// Compiles and runs each language's checker. All must print what the page reports, whose
// statements findings.test.js checks.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { LANGUAGES } from "../../www/check/languages.js";
import { ko as words } from "../../www/check/report/ko.js";
import { checkerFor, reporterIn } from "./contents.js";
import { builtFolder, commandOf, folderWith, skipReason } from "./run-checker.js";
import { assertShows, quoteIn, sampleAttempt, sampleSolution } from "./samples.js";

const SECONDS = [3, 30];
const report = reporterIn(words, { seconds: SECONDS });

const checkers = {};
const checkerIn = (id) => (checkers[id] ??= checkerFor(id, { words, seconds: SECONDS }));

function folderFor(t, id, files) {
  const folder = folderWith({
    [LANGUAGES[id].checker]: checkerIn(id),
    "package.json": '{ "type": "module" }',
    ...files,
  });
  t.after(folder.remove);
  return folder;
}

async function testLanguage(t, id) {
  const { checker, solution } = LANGUAGES[id];
  const files = { [solution]: `\ufeff${sampleSolution(id)}` };
  const [, build, command = commandOf(id)] =
    /^(?:cmd \/c ")?(.*) && (.*?)"?$/.exec(commandOf(id)) ?? [];
  const folder = build
    ? await builtFolder(`${id} checker`, { [checker]: checkerIn(id), ...files }, build)
    : folderFor(t, id, files);
  const onlyWide = words.onlyWhen(words.traits.wide, "").split("\n")[0];

  for (const BEHAVIOUR of ["right", "wrong"]) {
    await t.test(`reports on a solution that is ${BEHAVIOUR}`, async () => {
      const { status, output, errors } = await folder.run(command, { BEHAVIOUR });
      const expected = await report(sampleAttempt(BEHAVIOUR));
      // What follows is the runtime's own.
      const [shown, wanted] = [output, expected.output].map((text) => text.split(words.exited)[0]);
      assert.equal(shown, `${words.checking} ${solution}\n${wanted}`, output + errors);
      assert.equal(status, expected.status);
      assert.doesNotMatch(errors, /debugging/);
    });
  }

  // .NET may die before it has a line.
  const stuckAt = id === "csharp" ? "" : quoteIn(id, "still going");
  for (const [BEHAVIOUR, ...parts] of [
    ["throws", words.crashes(1), "lost the robot\n", quoteIn(id, "lost the robot")],
    ["loops", words.timesOut(1, SECONDS[0]), stuckAt],
  ]) {
    await t.test(`reports on a solution that ${BEHAVIOUR}`, async () => {
      const { status, output } = await folder.run(command, { BEHAVIOUR });
      assertShows(output, '["...G", "....", "...R"]', onlyWide, ...parts);
      assert.equal(status, 1);
    });
  }
}

// Kotlin and C# find the method as Java does, and each build of theirs is slow.
const WITHOUT_FUNCTION = {
  java: "class Solution { int solve(String[] board) { return 1; } }",
  python: "def solve(board): return 1",
  javascript: "function solve(board) { return 1; }",
  cpp: "int solve(std::vector<std::string> board) { return 1; }",
};

// Each returns 7, under names of its author's choosing.
const RENAMED = {
  java: [
    "Robot.java",
    "package 프로그래머스.레벨2;\npublic class 리코쳇 { class A {} static int solution(String[] 판) { return 7; } }",
  ],
  python: ["robot.py", "def solution(판): return 7 # 리코쳇"],
  javascript: ["robot.js", "export const solution = (board) => 7; // 리코쳇"],
};

/** The text in the Korean code page of Windows, with one syllable in place of each. */
const inCp949 = (text) => Buffer.from(text.replace(/[가-힣]/g, "\xb7\xce"), "latin1");

describe("checkers", { concurrency: 2 }, () => {
  // The slowest goes first, and the others run beside it.
  for (const id of new Set(["kotlin", ...Object.keys(LANGUAGES)])) {
    test(LANGUAGES[id].name, { skip: skipReason(id), concurrency: 1 }, (t) => testLanguage(t, id));
  }

  for (const [id, source] of Object.entries(WITHOUT_FUNCTION)) {
    const { name, solution } = LANGUAGES[id];
    test(`${name}: a missing function exits with 2`, { skip: skipReason(id) }, async (t) => {
      const { status, output } = await folderFor(t, id, { [solution]: source }).run(commandOf(id));
      assertShows(output, words.noFunction);
      assert.equal(status, 2);
    });
  }

  // The other languages name their file in the build, and leave its errors to the compiler.
  for (const [id, [file, source]] of Object.entries(RENAMED)) {
    const { name, solution } = LANGUAGES[id];
    const options = { skip: skipReason(id) };

    test(`${name}: a missing or broken solution exits with 2`, options, async (t) => {
      for (const files of [{}, { [solution]: "class { (" }]) {
        const { status, output } = await folderFor(t, id, files).run(commandOf(id));
        assertShows(output, words.unreadable);
        assert.equal(status, 2);
      }
    });

    test(`${name}: a solution may have any name, in either Korean encoding`, options, async (t) => {
      for (const [files, argument] of [
        [{ [file]: source }, ""],
        [{ [file]: inCp949(source), [solution]: sampleSolution(id) }, file],
      ]) {
        const { output } = await folderFor(t, id, files).run(`${commandOf(id)} ${argument}`, {
          LC_ALL: "C",
        });
        assertShows(
          output,
          `${words.checking} ${file}\n`,
          words.alwaysReturns("#").split("#")[1].replace("{}", 7),
        );
      }
    });
  }
});

test("a checker is plain ASCII, with every blank filled", () => {
  for (const id of Object.keys(LANGUAGES)) {
    assert.doesNotMatch(checkerIn(id), /[^\n -~]|"@|@command|say [^\\]*(\{\}|undefined)/);
  }
});
