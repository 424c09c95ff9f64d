// Builds each language's probe with its real compiler, and reads what it prints.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { solve } from "ricochet-robot";
import { LANGUAGES, languageOf } from "../../www/check/languages.js";
import { readOutput } from "../../www/check/probe/output.js";
import { planProbe } from "../../www/check/probe/plan.js";
import { withoutProbe, withProbe } from "../../www/check/probe/source.js";
import { en as words } from "../../www/check/report/en.js";
import { LADDER, read, reporterIn, stepsIn } from "./contents.js";
import { FAULTS } from "./faults.js";
import { judgeOf } from "./judge.js";
import { edited } from "./mutants.js";
import { skipReason } from "./run-checker.js";
import { assertShows, quoteIn, sampleSolution } from "./samples.js";
import * as styles from "./styles.js";

const STYLES = { ...styles };

const PROBED = ["kotlin", "csharp", "java", "cpp"];
const limits = { wait: 2000, glance: 8, patience: 1, total: 120_000 };
const plan = planProbe(stepsIn(words), LADDER);
const report = reporterIn(words);

const probed = (id, code) => withProbe(code, { id, plan, reminder: "Take it out.", limits }, read);
const reading = (output, id = "java", code = sampleSolution(id)) =>
  readOutput(output, { plan, code, language: LANGUAGES[id], words });
const reportOn = async (...pasted) => (await report(reading(...pasted).attempt)).output;

async function testLanguage(t, id) {
  const judge = await judgeOf(id, probed(id, sampleSolution(id)));

  await t.test("every answer of a solution that keeps globals is right", async () => {
    const output = await judge({ BEHAVIOUR: "right" });
    const { attempt, stoppedAt } = reading(output, id);
    for (const rows of plan.runs) assert.deepEqual(attempt({ rows }), [String(solve(rows))]);
    assert.equal(stoppedAt, undefined);
    assert.ok(output.length < 2000 && output.includes("returned 0"), output);
    assertShows(await reportOn(output, id), "ok    6/9", "--    7/9", words.triedPassed);
  });

  await t.test("a crash has its error and its line", async () => {
    const output = await reportOn(await judge({ BEHAVIOUR: "throws" }), id);
    const line = id === "cpp" ? "" : quoteIn(id, "lost the robot");
    assertShows(output, '["...G", "....", "...R"]', `lost the robot\n${line}`, words.traits.wide);
  });

  await t.test("an endless loop that prints is a time-out", async () => {
    const output = await judge({ BEHAVIOUR: "loops" });
    assert.doesNotMatch(output, /still going/);
    assertShows(await reportOn(output, id), words.timedOut, '["G...", "....", "...R"]');
  });

  // C++ has a process for each board, so there an exit is that board's crash.
  if (id === "cpp") return;
  await t.test("an exit shows its board", async () => {
    const { stoppedAt } = reading(await judge({ BEHAVIOUR: "wrong" }), id);
    assert.deepEqual(stoppedAt, ["..R", ".G.", "..."]);
  });
}

describe("probes", { concurrency: 2 }, () => {
  for (const id of PROBED) {
    test(LANGUAGES[id].name, { skip: skipReason(id), concurrency: 1 }, (t) => testLanguage(t, id));
  }
});

test("a probe comes out whole, and is never added twice", () => {
  for (const id of PROBED) {
    const code = sampleSolution(id);
    assert.equal(withoutProbe(probed(id, code)), code);
    assert.equal(
      withoutProbe(probed(id, code).replaceAll("\n", "\r\n")),
      code.replaceAll("\n", "\r\n"),
    );
    assert.equal(probed(id, probed(id, code)), probed(id, code));
  }
});

test("a probe needs a solution that is not in a comment or a string", () => {
  const method = "int solution(String[] board) { return 0; }";
  for (const hidden of [`// ${method}\n`, `/* \n${method} */`, `String s = "${method}";`]) {
    assert.equal(probed("java", `class Solution { ${hidden} }`), undefined);
    assert.ok(probed("java", `class Solution { ${hidden} ${method} }`).includes(hidden));
  }
  assert.equal(probed("java", `class Robot { ${method} }`), undefined);
});

test("each sample's language is told from its code", () => {
  for (const id of Object.keys(LANGUAGES)) assert.equal(languageOf(sampleSolution(id)), id);
});

/** What a probe prints for a function from rows to a result, which gives only numbers. */
const printed = (solver) =>
  `${plan.runs.map((rows, i) => `${i % 40 ? "" : `\n${plan.tag}${i}=`}${solver(rows)[0]},`).join("")}\n${plan.tag}end#\n`;
const faulty = (fault, style) => edited(STYLES[style], FAULTS[fault][style]);

test("a probe's boards are enough for the finding and the name", async () => {
  for (const [fault, style] of [
    ["overwritten", "withDistances"],
    ["stopsOnGoal", "withGrid"],
    ["topLeftStart", "byLevels"],
    ["wrongKeySize", "bySizes"],
    ["joinedDigits", "byLevels"],
  ]) {
    const solver = faulty(fault, style);
    const { output } = await report(({ rows }) => solver(rows));
    assert.ok(output.includes(words.mistakes[fault][0]));
    assert.equal(await reportOn(printed(solver)), output);
  }
});

test("output that is cut anywhere gives no false outcome, and no other name", async () => {
  const solver = faulty("sharedCounter", "withDistances");
  const whole = printed(solver);
  let findings = 0;
  for (let cut = 0; cut < whole.length; cut += 7) {
    for (const output of [`${whole.slice(0, cut)}… 출력 크기 초과`, whole.slice(cut)]) {
      const { attempt } = reading(output);
      for (const rows of plan.runs)
        assert.ok([undefined, solver(rows)[0]].includes(attempt({ rows })?.[0]));
      if (cut % 49) continue;
      const text = await reportOn(output);
      const [, title] = /Likely mistake: (.*)/.exec(text) ?? [];
      assert.ok([undefined, words.mistakes.sharedCounter[0]].includes(title), text);
      if (text.includes("FAIL")) findings++;
    }
  }
  assert.ok(findings > whole.length / 49);
});

test("of two runs, the earlier counts only if they agree", async () => {
  const right = printed((rows) => [solve(rows)]);
  const wrong = printed(faulty("offByOne", "withGrid"));
  assert.equal(await reportOn(wrong + wrong.slice(0, 30)), await reportOn(wrong));
  assert.doesNotMatch(await reportOn(wrong + right.slice(0, 30)), /FAIL/);
});

test("without line numbers, as on the judge, a crash gives its method", async () => {
  const output = `${plan.tag}0!E-1:slide:java.lang.Error: lost#\n${plan.tag}0=!0,`;
  assertShows(await reportOn(output), `  java.lang.Error: lost\n  ${words.inFunction("slide")}`);
});

test("text without outcomes says why it has none", () => {
  assert.equal(reading(probed("java", sampleSolution("java"))).problem, "empty");
  assert.equal(reading("#old:0=1,2,").problem, "stale");
  assert.equal(reading(`${plan.tag}shared#`).problem, "shared");
});
