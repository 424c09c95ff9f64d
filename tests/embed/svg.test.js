import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { Resvg } from "@resvg/resvg-js";
import { path } from "ricochet-robot";
import { svg } from "ricochet-robot/svg";
import { PALETTES } from "../../js/drawing/palette.js";
import { CLASSIC, EVERY_FLOOR, LONG, LONG_WAY } from "./boards.js";

/** What is written on the board, which leaves out the rulers. */
const marksIn = (picture) =>
  [...picture.matchAll(/<text x="(.*?)" y="(.*?)"[^>]*weight="700"[^>]*>(.*?)</g)].map(
    ([, x, y, text]) => ({ x: Number(x), y: Number(y), text }),
  );

for (const [theme, colours] of Object.entries(PALETTES)) {
  test(`${theme}: a renderer that is no browser finds each thing in its cell`, () => {
    const picture = svg(EVERY_FLOOR, { theme, cellSize: 50 });
    const { pixels, width } = new Resvg(picture, { font: { loadSystemFonts: false } }).render();
    const [left, top] = picture
      .match(/<svg x="(\d+)" y="(\d+)"/)
      .slice(1)
      .map(Number);
    const colourAt = (row, col) => {
      const start = 4 * ((top + row * 50) * width + left + col * 50);
      return `#${pixels.subarray(start, start + 3).toString("hex")}`;
    };
    const { floor, block, hole, wall, goalTile, lines } = colours;
    assert.deepEqual(
      [
        [3.5, 3.5],
        [1.5, 6.5],
        [0.5, 6.5],
        [3, 0.5],
        [4.5, 7.5],
        [1.5, 3.5],
        [2.5, 2.5],
      ].map((at) => colourAt(...at)),
      [floor, block, hole, wall, goalTile, wall, lines.green],
    );
    assert.notEqual(colourAt(0.5, 3.5), floor);
  });
}

test("the picture stands alone, and its title tells the moves", () => {
  const picture = svg(CLASSIC, { moves: path(CLASSIC) });
  assert.doesNotMatch(picture, /\bid=|href|url\(|style|script|NaN|undefined/);
  assert.match(
    picture,
    /<title>A grid of 5 by 7 cells\..*Move 7: robot R up to row 2, column 4\.</,
  );
  assert.equal(svg(CLASSIC, { moves: null }), [CLASSIC].map(svg)[0]);
  assert.equal(createRequire(import.meta.url)("ricochet-robot/svg").svg(CLASSIC), svg(CLASSIC));
});

test("no colored robot is marked R or G", () => {
  const marks = marksIn(svg(LONG)).map(({ text }) => text);
  assert.deepEqual(marks.sort(), ["Bl", "G", "Gr", "Re", "Ye"]);
});

for (const cellSize of [19, 21, 26, 32, 42]) {
  test(`in cells of ${cellSize} px, 24 moves have their numbers, and none covers another`, () => {
    const marks = marksIn(svg(LONG, { moves: LONG_WAY, cellSize }));
    const numbers = marks.map(({ text }) => Number(text)).filter(Boolean);
    assert.deepEqual(
      numbers.sort((a, b) => a - b),
      LONG_WAY.map((_, at) => at + 1),
    );
    for (const [at, a] of marks.entries()) {
      for (const b of marks.slice(0, at)) {
        assert.ok(Math.hypot(a.x - b.x, a.y - b.y) > 14, `${a.text} and ${b.text}`);
      }
    }
  });
}

test("faults are named", () => {
  const turning = ["R.G", "...", "@rules must-turn"];
  for (const [board, options, name, message] of [
    [turning, { moves: ["left", "right"] }, "RangeError", /moves\[1\].*not-turned/],
    [CLASSIC, { moves: "up" }, "TypeError", /moves/],
    [CLASSIC, { theme: "blue" }, "RangeError", /theme/],
    [CLASSIC, { cellSize: Number.NaN }, "RangeError", /cellSize/],
    [CLASSIC, { cellSize: "9" }, "TypeError", /cellSize/],
    [CLASSIC, { size: 9 }, "TypeError", /unknown key, "size"/],
    [CLASSIC, null, "TypeError", /options/],
    ["R..", {}, "BoardError", /goal/],
  ]) {
    assert.throws(() => svg(board, options), { name, message });
  }
});

test("65,536 cells are drawn, and no more", () => {
  const rows = (height) => ["RG".padEnd(256, "."), ...Array(height - 1).fill("D".padEnd(256, "."))];
  assert.ok(svg(rows(256)).match(/<rect/g).length > 255);
  assert.throws(() => svg(rows(257)), { name: "BoardError", code: "too-large", found: 65_792 });
});
