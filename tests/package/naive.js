// The rules and a breadth-first search, written as plainly as possible, and seeded boards.

import assert from "node:assert/strict";
import { random } from "../../bench/workloads.js";

export { room, SAMPLE } from "../../bench/workloads.js";

/** A square of land, to be crossed from corner to corner a step at a time. */
export function meadow(side) {
  const row = "_".repeat(side);
  return [`R${row.slice(1)}`, ...Array(side - 2).fill(row), `${row.slice(1)}G`, "@legend _=land"];
}

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

/** Where each of `marks` stands in the rows, as a cell. */
function find(rows, marks) {
  const cells = {};
  rows.forEach((line, row) => {
    [...line].forEach((mark, col) => {
      if (marks.includes(mark)) cells[mark] = { row, col };
    });
  });
  return cells;
}

function slide(rows, robots, robot, direction, goalStops) {
  const [down, right] = STEPS[direction];
  let { row, col } = robots[robot];
  const hasRobot = (r, c) => Object.values(robots).some((at) => at.row === r && at.col === c);
  while ((rows[row + down]?.[col + right] ?? "D") !== "D" && !hasRobot(row + down, col + right)) {
    row += down;
    col += right;
    if (goalStops && robot === "R" && rows[row][col] === "G") break;
  }
  return { ...robots, [robot]: { row, col } };
}

const isSolved = (rows, { R }) => rows[R.row][R.col] === "G";

export function naiveSolve(rows, goalStops = false) {
  const queue = [[find(rows, "R123456789"), 0]];
  const seen = new Set();
  for (const [robots, moves] of queue) {
    if (isSolved(rows, robots)) return moves;
    for (const robot of Object.keys(robots)) {
      for (const direction of Object.keys(STEPS)) {
        const next = slide(rows, robots, robot, direction, goalStops);
        const key = JSON.stringify(next);
        if (!seen.has(key)) queue.push([next, moves + 1]);
        seen.add(key);
      }
    }
  }
  return -1;
}

/** Checks that each move is what the rules make of it, and that the last one solves the board. */
export function assertSolves(rows, moves, goalStops = false) {
  let robots = find(rows, "R123456789");
  for (const move of moves) {
    const { robot, direction } = move;
    const next = slide(rows, robots, robot, direction, goalStops);
    assert.deepEqual(move, { robot, direction, from: robots[robot], to: next[robot] });
    robots = next;
  }
  assert.ok(isSolved(rows, robots));
}

/** Seeded whole numbers below a bound. */
export function dice(seed) {
  const next = random(seed);
  return (count) => Math.floor(next() * count);
}

/** Random rows that hold each of `marks` once. */
export function randomRows(below, height, width, marks) {
  const percent = [0, 1, 5, 15, 30][below(5)];
  const cells = Array.from({ length: height * width }, () => (below(100) < percent ? "D" : "."));
  const free = [...cells.keys()];
  for (const mark of marks) cells[free.splice(below(free.length), 1)[0]] = mark;
  return Array.from({ length: height }, (_, row) =>
    cells.slice(row * width, (row + 1) * width).join(""),
  );
}
