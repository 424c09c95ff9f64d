import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { explore, format, generate, parse, path, replay, solve } from "ricochet-robot";
import { room, SAMPLE } from "./naive.js";

test("replay takes directions and objects, and leaves out moves that move nothing", () => {
  const played = replay(["R.2", "..G"], ["up", "right", { robot: "2", direction: "down" }]);
  assert.deepEqual(played, {
    board: parse([".R.", "..2", "goal under 2"]),
    moves: [
      { robot: "R", direction: "right", from: { row: 0, col: 0 }, to: { row: 0, col: 1 } },
      { robot: "2", direction: "down", from: { row: 0, col: 2 }, to: { row: 1, col: 2 } },
    ],
    solved: false,
  });
});

test("play may go on past the goal", () => {
  const rules = { goalStops: true, timeLimitMs: 0 };
  assert.equal(replay(["RG."], ["right"], rules).solved, true);
  assert.deepEqual(format(replay(["RG."], ["right", "right"], rules).board), [".GR"]);
});

test("the path from a replayed position is the rest of the way", () => {
  const board = room(7, "R12");
  const moves = path(board);
  assert.deepEqual(replay(board, moves).moves, moves);
  for (let played = 0; played <= moves.length; played++) {
    assert.equal(solve(replay(board, moves.slice(0, played)).board), moves.length - played);
  }
});

test("explore returns arrays of its own", () => {
  const first = explore(["R..", ".G.", "..D"]);
  explore(room(500, "R"));
  assert.deepEqual(first, {
    height: 3,
    width: 3,
    distance: Int32Array.of(0, 3, 1, 3, -1, 2, 1, 2, -1),
    parent: Int32Array.of(-1, 7, 0, 5, -1, 2, 0, 6, -1),
    order: Uint32Array.of(0, 6, 2, 7, 5, 1, 3),
    passed: Uint8Array.of(1, 1, 1, 1, 1, 1, 1, 1, 0),
    verdict: "passes-over",
  });
  assert.equal(explore(SAMPLE).verdict, "solvable");
  assert.equal(explore(["RDG"]).verdict, "never-reaches");
  assert.equal(explore(["RG."], { goalStops: true }).verdict, "solvable");
});

// The Rust tests read the same file, so that a seed means the same natively and in wasm.
test("seeds give the recorded boards", () => {
  const cases = JSON.parse(readFileSync(new URL("../seeds.json", import.meta.url), "utf8"));
  assert.ok(cases.length >= 4);
  for (const { options, board } of cases) {
    assert.deepEqual(format(generate(options)), board);
    assert.equal(solve(board, { goalStops: options.goalStops }), options.moves);
  }
});

test("a seed may be a number, and watching the search changes nothing", () => {
  const request = { height: 9, width: 9, moves: 9, helpers: 2 };
  const watched = { ...request, seed: "1", timeLimitMs: 1e9, onProgress() {} };
  assert.deepEqual(generate({ ...request, seed: 1 }), generate(watched));
});

test("an impossible request is not-found", () => {
  assert.throws(() => generate({ height: 3, width: 3, moves: 50, seed: 0 }), {
    name: "SearchLimitError",
    code: "not-found",
  });
});
