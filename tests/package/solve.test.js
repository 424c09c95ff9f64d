import assert from "node:assert/strict";
import { test } from "node:test";
import { explore, format, parse, path, solve } from "ricochet-robot";
import { assertSolves, dice, naiveSolve, randomRows, SAMPLE } from "./naive.js";

function check(rows, goalStops) {
  const expected = naiveSolve(rows, goalStops);
  // Clean rows and clean text each have a fast path. Objects go through the reader.
  for (const board of [rows, rows.join("\n"), `${rows.join("\n")}\n`, parse(rows)]) {
    assert.equal(solve(board, { goalStops }), expected, rows.join("\n"));
    const moves = path(board, { goalStops });
    assert.equal(moves === null ? -1 : moves.length, expected);
    if (moves) assertSolves(rows, moves, goalStops);
  }
  return expected;
}

test("the samples", () => {
  const boards = [SAMPLE, [".D.R", "....", ".G..", "...D"], ["..R", "...", "...", "..D", "DG."]];
  assert.deepEqual(boards.map(solve), [7, -1, 4]);
  assert.deepEqual(Array.from(boards, solve), [7, -1, 4]);
  assert.deepEqual(
    boards.map(path).map((moves) => moves?.length ?? moves),
    [7, null, 4],
  );
  assert.deepEqual(boards.map(parse).map(solve), [7, -1, 4]);
});

test("R on the goal needs no move", () => {
  assert.equal(solve(["R.1", "goal under R"]), 0);
  assert.deepEqual(path(["R..", "goal under R"]), []);
});

test("one robot agrees with the naive solver", () => {
  const below = dice(1);
  const sides = [2, 3, 5, 15, 16, 17, 33, 57, 64, 70];
  let long = 0;
  for (let round = 0; round < 600; round++) {
    const [height, width] = [round % 20 ? sides[below(10)] : 1, sides[below(10)]];
    let rows = randomRows(below, height, width, "RG");
    const farthest = explore(rows).order.at(-1);
    const cells = [...rows.join("").replace("G", ".")];
    if (round % 2 && cells[farthest] === ".") {
      cells[farthest] = "G";
      rows = rows.map((_, row) => cells.slice(row * width, (row + 1) * width).join(""));
    }
    if (check(rows, below(3) === 0) >= 15) long++;
  }
  assert.ok(long >= 30);
});

test("helpers agree with the naive solver", () => {
  const below = dice(2);
  let teamwork = 0;
  for (let round = 0; round < 200; round++) {
    const [marks, height, width] = [
      ["RG7", 6, 7],
      ["RG29", 4, 4],
      ["RG315", 3, 3],
      ["RG8642", 2, 3],
    ][round % 4];
    const rows = randomRows(below, height, width, marks);
    check(rows, below(4) === 0);
    if (path(rows)?.some(({ robot }) => robot !== "R")) teamwork++;
  }
  assert.ok(teamwork >= 50);
});

test("the fast path refuses whatever the reader refuses", () => {
  const outcome = (search) => {
    try {
      return search();
    } catch (error) {
      return [error.code, error.row, error.col];
    }
  };
  const below = dice(3);
  for (let round = 0; round < 2000; round++) {
    const rows = randomRows(below, 3 + below(20), 3 + below(35), "RG");
    const [row, col] = [below(rows.length), below(rows[0].length)];
    const mark = ["R", "G", ".", "x", "\0", "\n", "é", "", "..", "\u012e", "\ud800"][below(11)];
    rows[row] = rows[row].slice(0, col) + mark + rows[row].slice(col + 1);
    for (const board of [rows, rows.join("\n")]) {
      assert.deepEqual(
        outcome(() => solve(board)),
        outcome(() => solve(parse(board))),
      );
    }
  }
});

test("rows that are copied in several bands", () => {
  const below = dice(4);
  for (const [height, width] of [
    [300, 257],
    [3, 65_536],
    [40_000, 5],
    [700, 700],
  ]) {
    const rows = randomRows(below, height, width, "RG");
    const { distance, order } = explore(rows);
    const far = order.at(-1);
    const board = { ...parse(rows), goal: { row: Math.floor(far / width), col: far % width } };
    assert.equal(solve(format(board)), distance[far]);
    const damaged = format(board).with(height - 1, "é".padEnd(width, "."));
    assert.throws(() => solve(damaged), { code: "unknown-cell", row: height - 1 });
  }
});

test("the largest board is solved, and one more row is refused", () => {
  const floor = ".".repeat(4096);
  const rows = [`R${floor.slice(1)}`, ...Array(4094).fill(floor), `${floor.slice(1)}G`];
  assert.equal(solve(rows), 2);
  assert.throws(() => solve([...rows, floor]), { name: "BoardError", code: "too-large" });
  // The module's memory has grown since the last small board.
  assert.equal(solve(SAMPLE), 7);
});
