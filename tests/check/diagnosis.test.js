// The diagnosis, on solutions that had no part in making the patterns.

import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "ricochet-robot";
import { verdictOn } from "./contents.js";
import { FORMS } from "./mistakes.js";
import { edited, mutantsOf } from "./mutants.js";
import { outcomeOf } from "./search.js";
import { byLevels, byRecursion, withCosts, withGrid } from "./styles.js";

const STYLES = [withGrid, byLevels, withCosts];
const GRID_STEP = "nx += dx[i];";
const LEVEL_STEP = "x += dx;";
const COST_STEP = "[y, x] = [ny, nx];";
const MARK_PASSED = ["y += dy;", "seen.add(String([y, x])); $&"];
const after = (line, more) => [line, `${line} ${more}`];

const VARIANTS = {
  "stops-on-goal": [
    edited(withGrid, ["ny += dy", 'if (board[ny][nx] === "G") return count + 1; ny += dy']),
    edited(byLevels, after(LEVEL_STEP, 'if (board[y][x] === "G") break;')),
    edited(withCosts, after(COST_STEP, 'if (board[y][x] === "G") break;')),
  ],
  walks: [
    edited(byLevels, ["while (isFree", "if (isFree"]),
    edited(withCosts, after(COST_STEP, "break;")),
  ],
  "counts-cells": [
    edited(withGrid, ["count + 1", "count + Math.abs(ny - y + nx - x)"]),
    edited(
      withCosts,
      ["const cost = costs[from] + 1;", ""],
      after("= placeOf(from);", "let cost = costs[from];"),
      after(COST_STEP, "cost++;"),
    ),
  ],
  "counts-dequeued": [
    edited(withGrid, after("queue = [];", "let n = 0;"), ["return count;", "return n; n++;"]),
    edited(
      byLevels,
      after("new Set();", "let n = 0;"),
      ["for (const [dy", "n++;\nfor (const [dy"],
      ["return count", "return n"],
    ),
  ],
  "count-off-by-one": [
    edited(withGrid, ["[y, x, 0]", "[y, x, 1]"]),
    edited(byLevels, ["count = 1", "count = 0"]),
  ],
  "never-returns": [
    edited(withGrid, ["let [ny, nx] = [y, x];", ""], after("shift();", "let [ny, nx] = [y, x];")),
    edited(byLevels, ["let [y, x] = from;", ""], ["for (const [dy", "let [y, x] = from;\n$&"]),
    edited(
      withCosts,
      ["let [y, x] = placeOf(from);", ""],
      ["for (", "let [y, x] = placeOf(from);\n$&"],
    ),
  ],
  "visited-blocks": [
    edited(byLevels, ["x + dx))", "x + dx) && !seen.has(String([y + dy, x + dx])))"]),
    edited(withCosts, ['=== "D") break', '=== "D" || costs[ny * width + nx] < 1e6) break']),
  ],
  "marks-passed": [
    edited(
      withGrid,
      after(
        GRID_STEP,
        'if (".RG".includes(board[ny]?.[nx])) visited[ny - dy[i]][nx - dx[i]] = true;',
      ),
    ),
    edited(byLevels, MARK_PASSED, ["x === goalX", "$& && !seen.has(String([y, x]))"]),
  ],
  "start-blocks": [
    edited(byLevels, ['board[y][x] !== "D"', '".G".includes(board[y][x])']),
    edited(withCosts, ['cells[ny * width + nx] === "D"', '"DR".includes(cells[ny * width + nx])']),
  ],
  "swapped-sizes": [
    edited(withGrid, ["ny < height", "ny < width"], ["nx < width", "nx < height"]),
    edited(withGrid, ["length: height", "length: width"], ["Array(width)", "Array(height)"]),
    edited(byLevels, ["board[0].length", "board.length"]),
  ],
  "swapped-coordinates": [
    edited(byLevels, ["[goalY, goalX]", "[goalX, goalY]"]),
    edited(byLevels, ["[y, board[y].indexOf(letter)]", "[board[y].indexOf(letter), y]"]),
  ],
  "edge-top": [edited(withCosts, ["ny < 0", "ny <= 0"]), edited(withGrid, ["ny >= 0", "ny > 0"])],
  "edge-left": [edited(byLevels, ["x < 0", "x < 1"]), edited(withGrid, ["nx >= 0", "nx > 0"])],
  "edge-bottom": [edited(byLevels, ["y > board", "y >= board"])],
  "edge-right": [edited(withCosts, ["nx >= width", "nx >= width - 1"])],
  "edge-top-left": [edited(byLevels, ["< 0", "<= 0"])],
  "edge-bottom-right": [edited(byLevels, [" > board", " >= board"])],
  "past-edge": [
    edited(byLevels, ["y < 0 || x < 0", "false"], ["board[y][x]", "board.at(y).at(x).at(0)"]),
    edited(withGrid, ["ny < height", "ny <= height"]),
    edited(withGrid, ["nx < width", "nx <= width"]),
    edited(byLevels, [".length - 1", ".length"]),
  ],
  "missing-up": [edited(withGrid, ["i < 4", "i < 3"])],
  "missing-right": [edited(withGrid, ["let i = 0", "let i = 1"])],
  "missing-left": [edited(byLevels, ["west: [0, -1]", "west: [0, 1]"])],
  "missing-down": [edited(withCosts, ['"LURD"', '"LUR"'])],
  "joined-digits": [edited(byLevels, ["},$", "}$"])],
  exponential: [
    edited(byRecursion),
    edited(byRecursion, ["onRoute[y][x] = true;", "$& if (count > 990) throw new RangeError();"]),
  ],
  "depth-first": [
    edited(byRecursion, ["onRoute[y][x] = false;", ""]),
    edited(byRecursion, ["onRoute[y][x] = false;", ""], [" && count >= best", ""]),
    edited(withGrid, ["shift", "pop"]),
    edited(withGrid, ["queue.push", "queue.unshift"]),
    edited(
      withCosts,
      ["shift", "pop"],
      ["cost < costs[y * width + x]", "costs[y * width + x] === 1e6"],
    ),
  ],
  "never-marks": [
    edited(withGrid, ["visited[ny][nx] = true;", ""]),
    edited(byLevels, ["seen.add", "String"]),
  ],
  "depth-cap": [
    edited(byLevels, ["level.length > 0", "count <= 12"]),
    edited(withGrid, ["return count;", "return count; if (count > 400) continue;"]),
    edited(withCosts, ["1e6", "100"]),
  ],
  "no-minus-one": [
    edited(withGrid, ["return -1", "return 0"]),
    edited(byLevels, ["return -1;", ""]),
    edited(withCosts, ["best === 1e6 ? -1 : best", "best"]),
  ],
};

for (const [mistake, variants] of Object.entries(VARIANTS)) {
  test(`${mistake} is named however it is written`, () => {
    assert.deepEqual(
      variants.map(verdictOn),
      variants.map(() => mistake),
    );
  });
}

test("right solutions pass", () => {
  for (const solution of STYLES) assert.equal(verdictOn(solution), "right");
});

// Both ends of a passed cell's lane are already queued, so only the goal is lost by skipping it.
test("marking passed cells is no mistake when the goal is tested first", () => {
  assert.equal(verdictOn(edited(byLevels, MARK_PASSED)), "right");
});

test("mistakes that are not listed are caught, and get no name", () => {
  const unlisted = {
    "two mistakes": edited(withGrid, ["i < 4", "i < 3"], ["return -1", "return 0"]),
    "always throws": edited(withGrid, ["board.length", "board.size()"]),
    "never ends": edited(withGrid, ["ny += dy[i];", ""], [GRID_STEP, ""]),
    "always -1": () => -1,
    "always 0": () => 0,
    "two moves for each": edited(withGrid, ["count + 1", "count + 2"]),
    "rows of 50": edited(withGrid, ["length: height", "length: 50"]),
    "keys of one byte": edited(byLevels, ["y},$", "(y * 100 + x) % 256}$"], ["{x}", '{""}']),
    "slides of 50": edited(byLevels, ["x + dx))", "x + dx) && Math.abs(x - from[1]) < 50)"]),
    "diagonal moves": edited(byLevels, after("north: [-1, 0],", "across: [1, 1],")),
    "the goal blocks": edited(byLevels, ['!== "D"', '=== "."']),
    "blocks are floor": edited(byLevels, ['board[y][x] !== "D"', "true"]),
    "an answer as text": edited(byLevels, ["return count", "return JSON.stringify(String(count))"]),
  };
  for (const [name, solver] of Object.entries(unlisted)) {
    assert.equal(verdictOn(solver), "unknown", name);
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

const PROBES = randomBoards(150);

/** The share of random boards on which `solver` does what some known form of the verdict does. */
function agreement(solver, verdict) {
  const forms = FORMS.filter(({ mistake }) => mistake === verdict);
  const known = verdict === "right" ? [solve] : forms.flatMap(({ solvers }) => solvers);
  const agreed = PROBES.filter((rows) => {
    const outcome = outcomeOf(solver, rows);
    // Whether a search that never marks will end is only a matter of time.
    if (verdict === "never-marks" && outcome === "limit") return true;
    return known.some((other) => outcomeOf(other, rows) === outcome);
  });
  return agreed.length / PROBES.length;
}

test("a solution one slip from right is caught, and named only for what it does", (t) => {
  const counts = { right: 0, unknown: 0, named: 0 };
  const misjudged = [];
  for (const { name, solver } of STYLES.flatMap((style) => [...mutantsOf(style)])) {
    const verdict = verdictOn(solver);
    counts[verdict in counts ? verdict : "named"]++;
    if (verdict === "unknown") continue;
    const needed = verdict === "right" ? 1 : 0.95;
    if (agreement(solver, verdict) < needed) misjudged.push(`${name} (${verdict})`);
  }
  t.diagnostic(JSON.stringify(counts));
  assert.deepEqual(misjudged, []);
  assert.ok(counts.named > 50 && counts.unknown > 50);
});
