// Reads an English report, and holds each of its statements against the package and against what
// the solution really returns.

import assert from "node:assert/strict";
import { explore, parse, replay, solve } from "ricochet-robot";
import { en } from "../../www/check/report/en.js";
import { RUNGS, withGoal } from "../../www/check/report/ladder.js";
import { widthOf } from "../../www/check/report/maps.js";
import { ADDRESS, BOARDS, LADDER } from "./contents.js";

const SCREEN = { lines: 24, columns: 80 };
const SMALL = LADDER.cases
  .map(({ rows }) => rows)
  .filter((rows) => rows.length < 7 && rows[0].length < 7);
const TRAITS = {
  "has no solution": (rows) => solve(rows) < 0,
  "is wider than it is tall": (rows) => rows[0].length > rows.length,
  "is taller than it is wide": (rows) => rows[0].length < rows.length,
  "is not square": (rows) => rows[0].length !== rows.length,
  "has a D": (rows) => /D/.test(rows),
  "is larger than 6 x 6": (rows) => rows.length > 6 || rows[0].length > 6,
};

const cellOf = (row, col) => ({ row: row - 1, col: col - 1 });
const shown = ([outcome, details]) => (outcome === "N" ? details : outcome);

function checkRungs(output, solver) {
  for (const [, number] of output.matchAll(/^ok +(\d+)/gm)) {
    for (const { rows, rung } of LADDER.cases) {
      if (rung === RUNGS[number - 1]) assert.equal(solver(rows)[0], String(solve(rows)));
    }
  }
}

function checkMaps(output, rows, solver) {
  const lines = output.split("\n").filter((line) => /^ {2}\d {2}/.test(line));
  const [, step, answers] = output.match(/\/explain\/(\d+)\/(\S+)/);
  assert.equal(lines.length, rows.length);
  const linked = rows.flatMap((cells, row) => {
    const drawn = lines[row].trim().split(/ +/).slice(1);
    const right = [...cells];
    const yours = [...cells];
    const outcomes = [...cells].map((cell, col) => {
      if (/[DR]/.test(cell)) return "";
      const moved = withGoal(rows, { row, col });
      const [outcome] = solver(moved);
      right[col] = String(solve(moved));
      yours[col] = outcome === right[col] ? outcome : `${outcome}*`;
      return outcome;
    });
    assert.deepEqual(
      drawn.join(" ").replace(/\* ?/g, "* ").trim(),
      [...cells, ...right, ...yours].join(" "),
    );
    return outcomes;
  });
  assert.equal(answers, linked.join("_"));
  return Number(step);
}

/** Returns the index of the cell that the slide starts from, if the report speaks of one. */
function checkSlide(output, rows) {
  const board = parse(rows);
  const { distance, passed } = explore(rows);
  const indexOf = ({ row, col }) => row * board.width + col;
  const slide = output.match(
    /From row (\d+), column (\d+), sliding (\w+) (stops at|passes over) (row|col)\w* (\d+)/,
  );
  if (!slide) {
    const [, row, col] = output.match(/No slide reaches row (\d+), column (\d+)/);
    assert.deepEqual(cellOf(row, col), board.goal);
    assert.equal(passed[indexOf(board.goal)], 0);
    return undefined;
  }
  const [, row, col, way, verb, axis, place] = slide;
  const from = cellOf(row, col);
  const { to } = replay({ ...board, robots: { R: from } }, [way]).moves[0];
  assert.deepEqual({ ...from, [axis]: place - 1 }, board.goal);
  assert.ok(distance[indexOf(from)] >= 0);
  if (verb === "stops at") {
    assert.deepEqual(to, board.goal);
    assert.equal(distance[indexOf(from)] + 1, solve(rows));
  } else assert.ok((from[axis] - board.goal[axis]) * (to[axis] - board.goal[axis]) < 0);
  return indexOf(from);
}

function checkFinding(output, rows, solver) {
  const result = solver(rows);
  const [, answer] = output.match(/(?:That takes|[Tt]he answer is) (-?\d+)/);
  assert.equal(Number(answer), solve(rows));
  assert.notEqual(result[0], answer);
  const happened = { E: en.crashed, T: en.timedOut }[result[0]];
  assert.equal(
    output.match(/^FAIL +\d+\/\d+ +(.*)/m)[1],
    happened ?? en.returnsOther(answer).replace("{}", shown(result)),
  );
  if (output.includes("your code crashes"))
    assert.ok(result[0] === "E" && output.includes(result[1]));
  else if (output.includes("runs out of time")) assert.equal(result[0], "T");
  else {
    assert.ok(output.includes(`your code says ${shown(result)}.`));
    const from = checkSlide(output, rows);
    if (!SMALL.some((small) => String(small) === String(rows))) return;
    const { order } = explore(rows);
    assert.equal(
      checkMaps(output, rows, solver),
      from === undefined ? order.length : order.indexOf(from) + 1,
    );
  }
  const [, trait, count] =
    output.match(/only when the board (.*),\nand on none of the (\d+)/) ?? [];
  if (!trait) return;
  const others = SMALL.filter((small) => !TRAITS[trait](small));
  assert.ok(TRAITS[trait](rows));
  assert.equal(others.length, Number(count));
  for (const other of others) assert.doesNotMatch(solver(other)[0], /[ET]/);
}

function checkEverywhere(output, count, solver) {
  if (output.includes("runs out of time")) {
    return assert.ok(SMALL.filter((rows) => solver(rows)[0] === "T").length >= count);
  }
  assert.equal(count, SMALL.length);
  for (const result of SMALL.map(solver)) {
    assert.ok(
      output.includes(result[0] === "E" ? `tried:\n${result[1]}` : `returns ${shown(result)} on`),
    );
  }
}

function boardIn(text) {
  const [, input, number] = text.match(/^Input: (.*)|^Board (\d+) has/m);
  return input ? JSON.parse(input) : Object.values(BOARDS).flat()[number - 1];
}

/** A crash is never kept quiet, unless a time-out ended the look for one. */
function checkElsewhere(text, reported, solver) {
  if (text) {
    const [outcome, details = ""] = solver(boardIn(text));
    assert.equal(outcome, "E");
    assert.ok(text.includes(details));
  } else if (reported !== "E") {
    const outcomes = SMALL.map((rows) => solver(rows)[0]);
    assert.ok(outcomes.includes("T") || !outcomes.includes("E"));
  }
}

export function assertFitsScreen(output) {
  const finding = output
    .split(/\n\n(?:Your code also|이 보드에서는)/)[0]
    .slice(output.search(/^(FAIL|실패)/m))
    .trimEnd()
    .split("\n");
  assert.ok(finding.length <= SCREEN.lines, output);
  for (const line of finding.filter((text) => !text.startsWith(ADDRESS) && !/^ {2}\D/.test(text))) {
    assert.ok(widthOf(line) <= SCREEN.columns, line);
  }
}

/** Returns the failing rung's index (or the number of rungs), the board and any mistake's name. */
export function checkReport({ status, output }, solver) {
  checkRungs(output, solver);
  const rung = output.match(/^ok/gm)?.length ?? 0;
  assert.equal(status, rung === RUNGS.length ? 0 : 1);
  if (status === 0) return { rung };
  assertFitsScreen(output);
  const [, everywhere] = output.match(/on all (\d+) boards tried/) ?? [];
  if (everywhere) {
    checkEverywhere(output, Number(everywhere), solver);
    return { rung };
  }
  const [finding, also] = output.split("Your code also ");
  const rows = boardIn(finding);
  checkFinding(finding, rows, solver);
  checkElsewhere(also, solver(rows)[0], solver);
  const [, title] = output.match(/^Likely mistake: (.*)/m) ?? [];
  const { mistakes } = en;
  return { rung, rows, name: Object.keys(mistakes).find((id) => mistakes[id][0] === title) };
}
