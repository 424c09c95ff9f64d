// The report, on solutions of different styles with one, two and three mistakes. `checkReport`
// holds every statement against what the solution really returns.

import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "ricochet-robot";
import { en } from "../../www/check/report/en.js";
import { ko } from "../../www/check/report/ko.js";
import { RUNGS } from "../../www/check/report/ladder.js";
import { isQuick } from "../../www/check/report/report.js";
import { LADDER, reporterIn } from "./contents.js";
import { FAULTS } from "./faults.js";
import { edited, editedText, mutantsOf } from "./mutants.js";
import { assertFitsScreen, checkReport } from "./statements.js";
import * as styles from "./styles.js";

const ANSWERS = new Map(LADDER.cases.map(({ rows, answer }) => [String(rows), String(answer)]));
const TOP = RUNGS.length;
// One in so many is tried. CHECK_ALL=1 tries them all, which takes minutes.
const SAMPLED = process.env.CHECK_ALL ? { 2: 1, 3: 1, slips: 1 } : { 2: 5, 3: 40, slips: 4 };
const [report, reportInKorean] = [en, ko].map((words) => {
  const reportOn = reporterIn(words);
  return (solver) => {
    let hasFailed = false;
    return reportOn(({ rows }) => {
      // The look for a crash on the largest boards would take most of these tests' time.
      if (hasFailed && !isQuick(rows)) return undefined;
      const result = solver(rows);
      hasFailed ||= ANSWERS.has(String(rows)) && ANSWERS.get(String(rows)) !== result[0];
      return result;
    });
  };
});
const STYLES = { ...styles };
const { byRecursion, ...QUICK_STYLES } = STYLES;

const editsOf = (style, faults) => faults.flatMap((fault) => FAULTS[fault][style]);
const solverWith = (style, faults) => edited(STYLES[style], editsOf(style, faults));

async function findingOn(solver) {
  const result = await report(solver);
  try {
    return { ...checkReport(result, solver), ...result };
  } catch (error) {
    error.message += `\n${result.output}`;
    throw error;
  }
}

const findings = new Map();
function findingWith(style, faults) {
  const key = `${style} ${faults}`;
  if (!findings.has(key)) findings.set(key, findingOn(solverWith(style, faults)));
  return findings.get(key);
}

const subsets = (items, size) =>
  size === 0
    ? [[]]
    : items.flatMap((first, i) =>
        subsets(items.slice(i + 1), size - 1).map((rest) => [first, ...rest]),
      );

/** Each style with each set of mistakes whose edits leave one another alone. */
const mixtures = (size) =>
  Object.keys(STYLES).flatMap((style) =>
    subsets(
      Object.keys(FAULTS).filter((fault) => FAULTS[fault][style]),
      size,
    )
      .filter((faults) =>
        [faults, faults.toReversed()].every((order) =>
          editedText(STYLES[style], editsOf(style, order)),
        ),
      )
      .map((faults) => ({ style, faults })),
  );

test("a listed board is on the rung that it needs, and within the problem's limits", () => {
  for (const rung of RUNGS) {
    for (const item of LADDER.listed[rung]) assert.equal(item.rung, rung, String(item.rows));
  }
  for (const { rows, answer } of LADDER.cases) {
    assert.equal(answer, solve(rows));
    for (const side of [rows.length, rows[0].length]) assert.ok(side >= 3 && side <= 100);
  }
});

test("right solutions reach the top", async () => {
  for (const style of Object.keys(QUICK_STYLES))
    assert.equal((await findingWith(style, [])).rung, TOP);
});

test("one mistake gets a finding, and its own name or none", async (t) => {
  for (const { style, faults } of mixtures(1)) {
    const { rung, name } = await findingWith(style, faults);
    assert.ok(rung < TOP, `${style} ${faults}`);
    assert.equal(name, faults[0].startsWith("_") ? undefined : faults[0], `${style} ${faults}`);
    assertFitsScreen((await reportInKorean(solverWith(style, faults))).output);
  }
  const named = Object.keys(FAULTS).filter((fault) => !fault.startsWith("_"));
  for (const words of [en, ko]) assert.deepEqual(Object.keys(words.mistakes).sort(), named.sort());
  t.diagnostic(`${mixtures(1).length} solutions`);
});

test("no order of the directions brings a false name, and most bring the true one", async (t) => {
  const orders = {
    withDistances: [
      "0][i], [0, 0, -1, 1][i]",
      (order) => `0][[${order}][i]], [0, 0, -1, 1][[${order}][i]]`,
    ],
    bySizes: ["[1, 2, 3, 0]", (order) => `[${order}]`],
    withCosts: ['"LURD"', (order) => `"${order.map((way) => "LURD"[way]).join("")}"`],
  };
  const counts = { named: 0, unnamed: 0 };
  for (const { style, faults } of mixtures(1)) {
    const [text, reordered] = orders[style] ?? [];
    if (!text || /^(_|up|down|left|right|noVertical)/.test(faults[0])) continue;
    for (const order of [
      [3, 2, 1, 0],
      [2, 0, 3, 1],
      [1, 3, 0, 2],
    ]) {
      const edits = [...editsOf(style, faults), [text, reordered(order)]];
      const { rung, name } = await findingOn(edited(STYLES[style], edits));
      assert.ok(
        rung < TOP && [faults[0], undefined].includes(name),
        `${style} ${faults} ${order}: ${name}`,
      );
      counts[name ? "named" : "unnamed"]++;
    }
  }
  t.diagnostic(JSON.stringify(counts));
  assert.ok(counts.named > 9 * counts.unnamed);
});

/** The named mistake, or else the one that alone fails lowest. */
async function culprit(style, faults, { name }) {
  const alone = await Promise.all(faults.map((fault) => findingWith(style, [fault])));
  const lowest = Math.min(...alone.map(({ rung }) => rung));
  return name ?? faults[alone.findIndex(({ rung }) => rung === lowest)];
}

for (const size of [2, 3]) {
  test(`${size} mistakes are found one after another`, async (t) => {
    const counts = { solutions: 0, named: 0, higher: 0, sameRung: 0, unmasked: 0 };
    for (const { style, faults } of mixtures(size).filter((_, i) => i % SAMPLED[size] === 0)) {
      const label = `${style} ${faults}`;
      const finding = await findingWith(style, faults);
      assert.ok(finding.rung < TOP, label);
      // To stop on any cell, with a count that rises at each, is to walk.
      const walks = faults.includes("queuesPassed") && finding.name === "walks";
      if (walks) continue;
      assert.ok([...faults, undefined].includes(finding.name), `${label}: ${finding.name}`);

      const mended = await culprit(style, faults, finding);
      const rest = faults.filter((fault) => fault !== mended);
      const { rung } = await findingWith(style, rest);
      counts.solutions++;
      if (finding.name) counts.named++;
      if (rung > finding.rung) counts.higher++;
      else counts[rung === finding.rung ? "sameRung" : "unmasked"]++;
    }
    t.diagnostic(JSON.stringify(counts));
    // Mending one of several mistakes on a rung stays there, and one mistake can hide a lower one.
    assert.ok(counts.higher > counts.solutions / size && counts.unmasked < counts.solutions / 25);
  });
}

test("mistakes that together resemble another do not get its name", async () => {
  for (const [style, ...faults] of [
    ["bySizes", "visitedBlocks", "marksPassed", "wrongKeySize"],
    ["bySizes", "offByOne", "growingLevel"],
    ["byLevels", "topLeftStart", "onlyDots", "countStuck"],
    ["withDistances", "onlyDots", "neverMarks"],
  ]) {
    const { name } = await findingWith(style, faults);
    assert.ok([...faults, undefined].includes(name), `${style} ${faults}: ${name}`);
  }
});

test("crashes and time-outs say what their boards share, or that all boards fail", async () => {
  for (const [style, fault, sentence] of [
    ["withDistances", "swappedSizes", /only when the board is wider than it is tall/],
    ["withDistances", "_smallTable", /only when the board is larger than 6 x 6/],
    ["withGrid", "_marksLate", /larger than 6 x 6.*searched many times/s],
    ["withGrid", "onlyTurns", /only when the board has no solution/],
    [
      "bySizes",
      "_missingMethod",
      /^FAIL.*\n\nYour code crashes .* all \d+ boards tried:\n.*size.*\n$/,
    ],
    ["withDistances", "_endlessSlide", /^FAIL.*\n\nYour code runs out of time .* on all 4 boards/],
    ["withDistances", "_goalBlocks", /returns -1 on all \d+ boards tried.\n.*cannot enter G/s],
    ["withGrid", "_keepsItsCount", /returns -1 on all .* never stored or returned/s],
    ["withCosts", "_queuesEachRoute", /FAIL +9.*once for each route/s],
  ]) {
    assert.match((await findingWith(style, [fault])).output, sentence);
  }
});

function randomBoards(count) {
  let state = 169199;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  return Array.from({ length: count }, () => {
    const [height, width] = [3 + below(5), 3 + below(5)];
    const cells = Array.from({ length: height * width - 2 }, () => (below(6) ? "." : "D"));
    for (const letter of "RG") cells.splice(below(cells.length + 1), 0, letter);
    return cells.join("").match(new RegExp(`.{${width}}`, "g"));
  });
}

const PROBES = randomBoards(300).map((rows) => ({ rows, answer: String(solve(rows)) }));

// The lines in which a slip can be each mistake.
const PLACES = {
  edge: /[<>]=? (0|1|height|width|board)/,
  swappedSizes: /height|width/,
  wrongKeySize: /key =/,
  offByOne: /count = |\[0\]\] = 1|fill\(1\)|x, 1\]/,
  countStuck: /\+ 0|no (count|distance)/,
  noMinusOne: /return/,
  neverMarks: /seen|visited/,
  depthFirst: /pop/,
  noVerticalMoves: /[- (]dy|key|\[y\]\[nx\]|y: y,|\[y, nx/,
  ...Object.fromEntries(
    ["up", "down", "left", "right"].map((way) => [
      way,
      /steps =|d[xy]\]? =|turn of|way ===|let i =/,
    ]),
  ),
};

test("a solution one slip from right gets a finding, unless it is still right", async (t) => {
  const counts = { right: 0, unnamed: 0, named: 0 };
  const mutants = Object.values(QUICK_STYLES).flatMap((style) => [...mutantsOf(style)]);
  for (const { name: slip, solver } of mutants.filter((_, i) => i % SAMPLED.slips === 0)) {
    const { rung, name } = await findingOn(solver);
    if (rung === TOP) {
      for (const { rows, answer } of PROBES) assert.equal(solver(rows)[0], answer, slip);
    }
    if (name) assert.ok(PLACES[name]?.test(slip), `${slip} is called ${name}`);
    counts[rung === TOP ? "right" : name ? "named" : "unnamed"]++;
  }
  t.diagnostic(JSON.stringify(counts));
  assert.ok(counts.named > 20);
});
