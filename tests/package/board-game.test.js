import assert from "node:assert/strict";
import { test } from "node:test";
import { formatGame, gameBoard, gameTargets, gameTiles, parseGame } from "ricochet-robot";

const ID = "0765+42+2E21BD0F+93";
const at = (row, col) => ({ row, col });
const GAME = {
  tiles: ["green-a", "yellow-b", "red-b", "blue-b"],
  robots: { red: at(2, 14), green: at(2, 1), blue: at(11, 13), yellow: at(0, 15) },
  target: { ...at(9, 3), color: "blue" },
  deflectors: false,
};

test("an ID and a game stand for each other", () => {
  assert.deepEqual(parseGame(ID), GAME);
  assert.equal(formatGame(GAME), ID);
  const other = "FCDE+5F+5A53F8CF52+C4 deflectors";
  assert.equal(formatGame(parseGame(other.toLowerCase())), other);
});

test("a game's board has its colors and rules", () => {
  const board = gameBoard(GAME);
  assert.deepEqual(board.colors, { R: "blue", 1: "red", 2: "green", 3: "yellow" });
  assert.deepEqual(board.rules, { mustTurn: true });
  assert.deepEqual([board.robots.R, board.goal], [at(11, 13), at(9, 3)]);
  const vortex = gameTargets(GAME.tiles).find(({ shape }) => shape === "vortex");
  assert.deepEqual(gameBoard({ ...GAME, target: vortex }).rules, {
    mustTurn: true,
    anyRobot: true,
  });
});

test("the tiles and their targets are listed", () => {
  const editions = ["2003", "2013"];
  assert.equal(gameTiles().length, 16);
  assert.deepEqual(gameTiles()[13], { id: "blue-d", color: "blue", editions, hasDeflectors: true });
  const targets = gameTargets(GAME.tiles);
  assert.equal(targets.length, 17);
  assert.deepEqual(targets[0], { ...at(1, 4), color: "red", shape: "circle" });
});

test("a damaged ID or game is a BoardError that names the part", () => {
  const fault = { name: "BoardError", code: "invalid-board" };
  assert.throws(() => parseGame("\u3000 0765+42+2E21BD0F+9"), {
    ...{ ...fault, message: /target's cell/ },
    ...{ offset: 19, found: "9", expected: 2 },
  });
  for (const [change, message] of [
    [{ tiles: GAME.tiles.slice(1) }, /game\.tiles must be four/],
    [{ tiles: GAME.tiles.with(2, "red-e") }, /game\.tiles\[2\]/],
    [{ robots: { ...GAME.robots, pink: at(0, 0) } }, /"pink"/],
    [{ robots: { ...GAME.robots, red: at(0.5, 0) } }, /game\.robots\.red\.row/],
    [{ robots: { ...GAME.robots, red: at(0, 2 ** 32 - 1) } }, /red robot is off/],
    [{ robots: { red: at(0, 0) } }, /target is blue, but no robot is/],
    [{ target: at(1, 1) }, /game\.target\.color/],
    [{ deflectors: "yes" }, /game\.deflectors/],
  ]) {
    for (const use of [formatGame, gameBoard]) {
      assert.throws(() => use({ ...GAME, ...change }), { ...fault, message });
    }
  }
  assert.throws(() => parseGame(GAME), TypeError);
  assert.throws(() => gameBoard(ID), TypeError);
});
