import assert from "node:assert/strict";
import { test } from "node:test";
import { gameBoard, gameTargets, gameTiles } from "ricochet-robot";
import { readPhoto } from "ricochet-robot/photo";
import { photograph } from "./camera.js";
import { printOf } from "./print.js";

const at = (row, col) => ({ row, col });
const tiles = ["green-a", "yellow-b", "red-b", "blue-b"];
const robots = { red: at(2, 14), green: at(5, 1), blue: at(11, 13), yellow: at(13, 4) };
const game = { tiles, robots };
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const chequers = (x, y) => {
  const dark = (Math.floor(x * 1.3) & 1) + (Math.floor(y * 1.3) & 1);
  return [225, 225 - 70 * dark, 225 - 80 * dark];
};

/** Checks that a scene is read as `expected`, without a doubt. */
function assertRead(scene, expected = scene) {
  const { corners, ...reading } = readPhoto(photograph(scene)) ?? {};
  assert.deepEqual(reading, { tiles: expected.tiles, robots: expected.robots ?? {}, unsure: [] });
}

test("the corners are those of the cells, clockwise from the top left", () => {
  const picture = photograph({ ...game, tilt: 35, turn: 10 });
  readPhoto(picture).corners.forEach((corner, index) => {
    assert.ok(distance(corner, picture.corners[index]) < 3, JSON.stringify(corner));
  });
});

test("every tile is read in every quarter, and no print passes for a robot", () => {
  const ids = gameTiles().map(({ id }) => id);
  ids.forEach((_, first) => {
    const four = [0, 5, 10, 15].map((step) => ids[(first + step) % ids.length]);
    assertRead({ tiles: four, tilt: 3 * first, turn: 4 * first - 30, distance: 26 });
  });
});

test("from another side, the position turns with the picture", () => {
  let expected = game;
  for (const turn of [90, 180, 270]) {
    const cells = Object.entries(expected.robots);
    expected = {
      tiles: [...expected.tiles.slice(1), expected.tiles[0]],
      robots: Object.fromEntries(cells.map(([color, { row, col }]) => [color, at(15 - col, row)])),
    };
    assertRead({ ...game, turn, tilt: 35 }, expected);
  }
});

const hardScenes = {
  "from right above": { tilt: 0 },
  "from a low seat": { tilt: 55 },
  "from a low corner": { tilt: 50, turn: 35, distance: 28 },
  "on a table as pale as the board": { table: () => [228, 224, 218] },
  "small and off centre on a chequered cloth": {
    ...{ width: 800, height: 600, distance: 48, aim: [-2, 3] },
    table: chequers,
  },
  "in dim orange light": { light: () => [0.6, 0.42, 0.22] },
  "half in shadow": { light: (x, y) => (x + 0.4 * y > 10 ? [0.5, 0.52, 0.58] : [1, 1, 1]) },
  "with a shadow of a robot's size": {
    light: (x, y) => (Math.hypot(x - 10.5, (y - 4.3) / 1.5) < 0.5 ? [0.55, 0.55, 0.6] : [1, 1, 1]),
  },
  "with a hand over a corner": {
    cover: (x, y) => (Math.hypot(x - 17, y - 17) < 3.5 ? [205, 175, 160] : undefined),
  },
  "with the robots on their markers": { markers: robots },
  "with the robots away from their markers": {
    tilt: 35,
    markers: { red: at(4, 4), green: at(9, 10), blue: at(14, 9), yellow: at(0, 7) },
  },
  "with the robots in a huddle": {
    tilt: 40,
    robots: { red: at(4, 9), green: at(4, 10), blue: at(5, 9), yellow: at(5, 10) },
  },
  "with the robots in the corners": {
    tilt: 40,
    robots: { red: at(0, 0), green: at(0, 15), blue: at(15, 0), yellow: at(15, 15) },
  },
  "with a silver robot": { robots: { ...robots, silver: at(9, 5) } },
  "in a picture that must be reduced": { width: 1700, height: 500, distance: 65 },
};
for (const [name, scene] of Object.entries(hardScenes)) {
  test(`a position is read ${name}`, () => assertRead({ ...game, ...scene }));
}

test("robots are read on targets of their own color, and a black one on the vortex is silver", () => {
  const { any: black, ...colored } = Object.fromEntries(
    gameTargets(tiles).map(({ color, row, col }) => [color, at(row, col)]),
  );
  for (const tilt of [0, 40]) {
    const expected = { tiles, robots: { ...colored, silver: black } };
    assertRead({ tiles, tilt, robots: { ...colored, black } }, expected);
  }
});

test("a position is read in a washed-out picture", () => {
  const picture = photograph(game);
  const data = picture.data.map((value) => 0.5 * value + 120);
  assert.deepEqual(readPhoto({ ...picture, data }).robots, robots);
});

test("a reading makes a game", () => {
  const { tiles, robots } = readPhoto(photograph(game));
  const target = { ...at(9, 3), color: "blue" };
  assert.deepEqual(gameBoard({ tiles, robots, target }), gameBoard({ ...game, target }));
});

test("a robot beside the board is left out, and its absence is in doubt", () => {
  const reading = readPhoto(photograph({ tiles, tilt: 45, robots: { ...robots, red: at(16, 8) } }));
  const { red, ...others } = robots;
  assert.deepEqual([reading.robots, reading.unsure], [others, ["red"]]);
});

test("a robot on the line between two cells is in doubt", () => {
  const reading = readPhoto(photograph({ tiles, robots: { ...robots, blue: at(11, 11.5) } }));
  assert.deepEqual(reading.unsure, ["blue"]);
});

test("markers without robots are in doubt", () => {
  const { unsure } = readPhoto(photograph({ tiles, markers: robots, tilt: 0 }));
  assert.deepEqual(unsure, ["red", "green", "blue", "yellow"]);
});

const print = printOf(tiles);
const nonBoards = {
  "a bare table": { print: () => undefined },
  "a chequered cloth": { print: chequers },
  "a grid without walls": { print: (x, y) => print(x - Math.floor(x), y - Math.floor(y)) },
  "a board in a mirror": { print: (x, y) => print(16 - x, y) },
  "one tile": { print: (x, y) => (x < 8 && y < 8 ? print(x, y) : undefined), aim: [4, 4] },
  "a board with one tile that is not the game's": {
    print: (x, y) => (x < 8 && y < 8 ? print(y, x) : print(x, y)),
  },
  "a board with one tile under a cloth": {
    cover: (x, y) => (x > 8 && y > 8 ? chequers(x, y) : undefined),
  },
};
for (const [name, scene] of Object.entries(nonBoards)) {
  test(`${name} is null, with or without corners`, () => {
    const picture = photograph({ tiles, ...scene });
    assert.equal(readPhoto(picture), null);
    assert.equal(readPhoto(picture, { corners: picture.corners }), null);
  });
}

test("rough corners, in any order, choose between two boards", () => {
  const others = ["blue-d", "red-c", "green-b", "yellow-a"];
  const second = printOf(others);
  const scene = { width: 800, height: 400, distance: 40, tilt: 0, aim: [17, 8] };
  const picture = photograph({ ...scene, print: (x, y) => print(x, y) ?? second(x - 18, y) });
  const [a, b, c, d] = picture.corners.map(({ x, y }, i) => ({ x: x + 9 * i - 14, y: y + 10 }));
  assert.deepEqual(readPhoto(picture, { corners: [c, a, b, d] }).tiles, tiles);
  const corners = [d, c, b, a].map(({ x, y }) => ({ x: x + 18 * 18, y }));
  assert.deepEqual(readPhoto(picture, { corners }).tiles, others);
});

test("corners find a board whose floor shows no grid", () => {
  const plain = (x, y) => (print(x, y)?.[2] > 110 ? [230, 230, 230] : print(x, y));
  const picture = photograph({ print: plain });
  const corners = picture.corners.map(({ x, y }, i) => ({ x: x + (i % 2 ? 7 : -6), y: y - 5 }));
  assert.deepEqual(readPhoto(picture, { corners }).tiles, tiles);
});
