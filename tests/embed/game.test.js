// The model of a game, against the built package.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { generate, parse, path, replay, solve } from "ricochet-robot";
import { DIRECTIONS, toBoard, toGrid } from "../../js/drawing/grid.js";
import { fewestOf, movesOf } from "../../js/play/answer.js";
import { fingerprintOf } from "../../js/play/fingerprint.js";
import { createGame } from "../../js/play/game.js";
import { createPlayback } from "../../js/play/playback.js";

const gridOf = (text) => toGrid(parse(text));
const CLASSIC = gridOf("...D..R .D.G... ....D.D D....D. ..D....");
const TEAM = gridOf("0765+42+2E21BD0F+93");
const SOLUTION = path(toBoard(CLASSIC));
const directions = (game) => game.state.played.map((move) => move.direction).join(" ");
const copy = (value) => JSON.parse(JSON.stringify(value));

const atOnce = {
  replay: (grid, slides) => replay(toBoard(grid), slides),
  path: (grid, { after }) => path(toBoard(grid), { after }),
};
const later = { ...atOnce, replay: (...given) => settle().then(() => atOnce.replay(...given)) };

function start(grid, solver = atOnce, saved = undefined) {
  const game = createGame(solver, () => {});
  game.open(grid, saved);
  return game;
}

/** A solver whose searches the test steers. */
function steered() {
  const calls = [];
  const search = (_, options) =>
    new Promise((resolve, reject) => {
      calls.push({ ...options, resolve, reject });
      options.signal.addEventListener("abort", reject);
    });
  return { ...atOnce, path: search, calls };
}

test("a solver that answers at once makes a game that does", () => {
  const game = start(CLASSIC);
  for (const { direction } of SOLUTION) game.slide(direction);
  assert.deepEqual(game.state.played, SOLUTION);
  assert.equal(game.state.solved, true);
  game.slide("down");
  assert.equal(game.state.played.length, 7);
});

test("turns keep their order, and those for an earlier board are dropped", async () => {
  const game = start(CLASSIC, later);
  game.slide("left");
  game.slide("down");
  game.undo();
  await game.slide("right");
  assert.equal(directions(game), "left right");
  game.slide("left");
  const last = game.slide("down");
  game.open(TEAM);
  await last;
  assert.equal(directions(game), "");
});

test("a turn that fails does not hold up the line", async () => {
  const game = start(CLASSIC, later);
  const failed = assert.rejects(game.slide("left", "5"), RangeError);
  await game.slide("left");
  await failed;
  assert.equal(directions(game), "left");
});

test("Undo takes back a restart, and a saved history has its Redo", async () => {
  const game = start(CLASSIC);
  for (const direction of ["left", "down"]) game.slide(direction);
  game.restart();
  assert.equal(directions(game), "");
  game.undo();
  game.undo();
  const again = start(CLASSIC, atOnce, copy(game.state.history));
  assert.equal(directions(again), "left");
  await again.redo();
  assert.equal(directions(again), "left down");
});

test("a refusal has its reason, and does not hide that the goal is out of reach", async () => {
  const turning = start(gridOf(["R.G", "...", "@rules must-turn"]));
  await turning.slide("right");
  assert.deepEqual(turning.state.refusal, { robot: "R", direction: "right", reason: "not-turned" });
  const game = start(gridOf([".R.", "DGD"]));
  game.searchFor("ahead");
  game.slide("left");
  game.slide("left");
  await settle();
  assert.deepEqual([game.state.refusal.reason, game.state.ahead.kind], [undefined, "unsolvable"]);
  assert.equal(fewestOf(game.state.answer), 1);
});

test("hints are graded, and following them costs one search", async () => {
  let searches = 0;
  const counting = (...given) => ++searches && atOnce.path(...given);
  const game = start(TEAM, { ...atOnce, path: counting });
  game.searchFor("ahead");
  await settle();
  const fewest = fewestOf(game.state.answer);
  while (!game.state.solved) {
    for (const level of [1, 2, 3, 3]) {
      await game.hint();
      assert.equal(game.state.hintLevel, level);
    }
    await game.slide(movesOf(game.state.ahead)[0].direction);
  }
  assert.deepEqual([game.state.played.length, game.state.given.hints], [fewest, 3 * fewest]);
  assert.equal(searches, 1);
});

test("what is given away outlasts Undo, another board and a reload", async () => {
  const game = start(CLASSIC, atOnce, { round: "first" });
  await game.slide("left");
  game.reveal("solution");
  await game.undo();
  await game.open(TEAM);
  assert.equal(game.state.given.solution, false);
  const again = start(CLASSIC, atOnce, { round: "first" });
  again.restoreNotes(copy(game.saveNotes()));
  assert.deepEqual(again.state.given, { hints: 0, fewest: true, solution: true });
});

test("what a search found outlasts another board, Cancel, a reload and Search again", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const solver = steered();
  const game = start(CLASSIC, solver);
  await settle();
  t.mock.timers.tick(1000);
  solver.calls[0].onProgress({ atLeast: 5, positions: 9, best: SOLUTION });
  game.open(TEAM);
  assert.equal(solver.calls[0].signal.aborted, true);
  game.open({ ...CLASSIC, cells: CLASSIC.cells.slice() });
  game.cancelSearch();

  const fresh = steered();
  const again = createGame(fresh, () => {});
  again.restoreNotes(copy(game.saveNotes()));
  again.open(CLASSIC);
  await settle();
  const kept = { atLeast: 5, best: SOLUTION };
  assert.deepEqual(again.state.answer, { kind: "stopped", reason: "cancelled", ...kept });
  assert.equal(fresh.calls.length, 0);
  again.searchAgain();
  await settle();
  fresh.calls[0].onProgress({ atLeast: 2, positions: 1, best: [...SOLUTION, ...SOLUTION] });
  assert.deepEqual(again.state.answer, { kind: "searching", positions: 1, ...kept });
  again.searchFor("nothing");
  assert.equal(fresh.calls[0].signal.aborted, true);
});

test("a long game does not lose its board's answer", () => {
  let fromStart = 0;
  const counting = (grid, options) => {
    if (options.after.length === 0) fromStart++;
    return atOnce.path(grid, options);
  };
  const game = start(CLASSIC, { ...atOnce, path: counting });
  for (let move = 0; move < 300; move++) game.slide(move % 2 ? "right" : "left");
  assert.deepEqual([game.state.played.length, fromStart], [300, 1]);
});

test("after any run of actions, the game agrees with a list of positions and a fresh search", async () => {
  let seed = 1;
  const pick = (list) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return list[seed % list.length];
  };
  for (let round = 0; round < 20; round++) {
    const rules = { mustTurn: round % 3 === 0 };
    const board = generate({ height: 5, width: 5, moves: 4, helpers: 1, rules, seed: round });
    const game = start(toGrid(board), round % 2 ? later : atOnce);
    game.searchFor("ahead");
    let [positions, at] = [[[]], 0];
    const goTo = (moves) => {
      positions = [...positions.slice(0, ++at), moves];
    };
    for (let turn = 0; turn < 60; turn++) {
      const action = pick(["slide", "slide", "slide", "slide", "undo", "redo", "restart"]);
      const slide = { robot: pick(["R", "1"]), direction: pick(DIRECTIONS) };
      const done = game[action](...(action === "slide" ? [slide.direction, slide.robot] : []));
      const before = positions[at];
      if (action === "undo") at = Math.max(0, at - 1);
      else if (action === "redo") at = Math.min(positions.length - 1, at + 1);
      else if (action === "restart" && before.length > 0) goTo([]);
      else if (action === "slide" && !replay(board, before).solved) {
        const { moves } = replay(board, [...before, slide]);
        if (moves.length > before.length) goTo(moves);
      }
      if (turn % 3 < 2) continue;
      await done;
      assert.deepEqual(game.state.played, positions[at]);
      assert.equal(fewestOf(game.state.ahead), solve(board, { after: positions[at] }));
    }
  }
});

test("damaged notes and histories are passed over", async () => {
  const game = createGame(atOnce, () => {});
  const answers = [[fingerprintOf(CLASSIC), { kind: "solved", moves: [{ robot: "R" }] }], null];
  for (const notes of [null, 5, { answers, given: [["x", null]] }]) game.restoreNotes(notes);
  await assert.rejects(game.open(CLASSIC, { steps: [{ robot: "7", direction: "up" }] }));
  await settle();
  assert.deepEqual([fewestOf(game.state.answer), game.state.history.done], [7, 0]);
});

test("boards that differ in two cells have different fingerprints", () => {
  const seen = new Set();
  const { length } = CLASSIC.cells;
  for (let pair = 0; pair < length * length; pair++) {
    const cells = new Uint8Array(length);
    cells[pair % length] |= 1;
    cells[Math.floor(pair / length)] |= 64;
    seen.add(fingerprintOf({ ...CLASSIC, cells }));
  }
  assert.equal(seen.size, length * length);
});

test("a better solution waits until the one that is running is back at the start", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const playback = createPlayback(() => {});
  const better = SOLUTION.slice(0, 3);
  playback.offer(SOLUTION);
  playback.toggle();
  playback.offer(better);
  for (let step = 0; step < 9; step++) t.mock.timers.tick(1000);
  assert.deepEqual([playback.state.step, playback.state.running], [7, false]);
  playback.goTo(0);
  assert.equal(playback.state.moves, better);
});
