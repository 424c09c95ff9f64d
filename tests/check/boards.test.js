import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "ricochet-robot";
import { en } from "../../www/check/en.js";
import { ko } from "../../www/check/ko.js";
import { BOARDS, CASES, PATTERNS, verdictOn } from "./contents.js";
import { FORMS } from "./mistakes.js";
import { patternsFor } from "./patterns.js";
import { outcomeOf, Search } from "./search.js";

const sizes = BOARDS.map(({ board }) => [board.length, board[0].length]);

test("the boards keep to the problem's limits, smallest first", () => {
  for (const { board } of BOARDS) assert.match(board.join(" "), /^([.DRG]{3,100}( |$)){3,100}$/);
  const cells = sizes.map(([height, width]) => height * width);
  assert.deepEqual(
    cells,
    cells.toSorted((a, b) => a - b),
  );
});

test("most boards are small, and the extremes are there", () => {
  assert.ok(sizes.filter((size) => Math.max(...size) <= 6).length > sizes.length * 0.7);
  for (const size of ["3,3", "3,100", "100,3", "100,100"]) {
    assert.ok(sizes.map(String).includes(size), size);
  }
  assert.ok(CASES.some(({ answer }) => answer > 1000));
});

test("each board catches the mistake that it is listed with", () => {
  for (const { board, mistake, answer } of CASES) {
    const isCaught = (solver) => outcomeOf(solver, board) !== String(answer);
    const forms = FORMS.filter((form) => form.mistake === mistake);
    assert.ok(
      forms.some(({ solvers }) => solvers.some(isCaught)),
      `${mistake}: ${board}`,
    );
  }
});

test("each mistake has a title and advice in both languages", () => {
  for (const { mistakes } of [en, ko]) {
    assert.deepEqual(Object.keys(mistakes).sort(), Object.keys(PATTERNS).sort());
    for (const texts of Object.values(mistakes)) assert.equal(texts.length, 2);
  }
});

test("the stored patterns are those that the wrong solvers give", () => {
  assert.deepEqual(PATTERNS, patternsFor(BOARDS, solve), "run tests/check/write-patterns.js");
});

test("no wrong solver can pass, unless it is only slow", () => {
  const { exponential: _, ...wrong } = PATTERNS;
  for (const pattern of Object.values(wrong).flat()) {
    assert.ok(
      pattern.split(" ").some((choices) => !/[=*]/.test(choices)),
      pattern,
    );
  }
});

test("the search that the wrong solvers start from is right", () => {
  assert.equal(
    verdictOn((rows) => new Search(rows).run()),
    "right",
  );
});

for (const mistake of Object.keys(PATTERNS)) {
  test(`${mistake} is caught and named`, () => {
    for (const { solvers } of FORMS.filter((form) => form.mistake === mistake)) {
      assert.equal(verdictOn(solvers[0]), mistake);
    }
  });
}
