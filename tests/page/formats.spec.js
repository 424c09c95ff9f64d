// Properties of the parts that need no browser.

import { expect, test } from "@playwright/test";
import { parse } from "ricochet-robot";
import {
  COLORS,
  DIRECTIONS,
  deflectorFloor,
  HOLE,
  LAND,
  ROBOTS,
  sameGrid,
  toBoard,
  toGrid,
} from "../../js/drawing/grid.js";
import { fromFragment, LinkError, toFragment } from "../../www/address/link.js";
import { fragmentIn, gameFragment, gameIdIn } from "../../www/address/text.js";
import { RULES, withColors, withRules } from "../../www/board/rules.js";
import * as edits from "../../www/puzzle/edit/edits.js";
import { SEVEN } from "./support/boards.js";
import { FIRST_VERSION } from "./support/stored.js";

/** The grids that a long, seeded run of random edits passes through. */
function* editedGrids(count) {
  let seed = 7;
  const below = (limit) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  const pick = (items) => items[below(items.length)];
  let grid = toGrid(parse(SEVEN));
  // Some are off the board on purpose.
  const cell = () => ({ row: below(grid.height + 2) - 1, col: below(grid.width + 2) - 1 });
  const deflector = () => deflectorFloor(pick(["/", "\\"]), pick([undefined, ...COLORS]));
  const choices = [
    () => edits.fill(grid, [edits.cellSpot(cell()), edits.cellSpot(cell())], below(4) > 0),
    () => edits.fill(grid, [edits.wallSpot(cell(), pick(DIRECTIONS))], below(4) > 0),
    () => edits.place(grid, pick([...ROBOTS, "G"]), cell()),
    () => edits.fill(grid, [edits.cellSpot(cell(), pick([LAND, HOLE, deflector()]))], below(3) > 0),
    () => withRules(grid, { [pick(RULES)]: below(4) === 0 }),
    () => withColors(grid, { R: below(2) ? undefined : pick(COLORS) }),
    () => (below(9) ? grid : edits.clear(grid)),
    () => edits.addHelper(grid, grid.goal),
    () => edits.removeHelper(grid, pick(ROBOTS)),
    () => edits.promote(grid, pick(ROBOTS)),
    () => (below(3) ? grid : edits.resize(grid, below(9), below(20))),
  ];
  for (let step = 0; step < count; step++) {
    grid = pick(choices)();
    yield grid;
  }
}

test("every edit leaves a board that the package reads unchanged, and a link that restores it", () => {
  for (const grid of editedGrids(3000)) {
    const fragment = toFragment(grid, "solve");
    const isKept = [toGrid(parse(toBoard(grid))), fromFragment(fragment).grid].every((copy) =>
      sameGrid(copy, grid),
    );
    if (!isKept) throw new Error(`${fragment} did not come back the same.`);
  }
});

test("a link that is cut short, or has one character changed, is refused", () => {
  const fragment = toFragment([...editedGrids(200)].at(-1), "solve");
  for (let place = 1; place < fragment.length; place++) {
    const [start, rest] = [fragment.slice(0, place), fragment.slice(place + 1)];
    const other = fragment[place] === "1" ? "0" : "1";
    expect(() => fromFragment(start)).toThrow(LinkError);
    expect(() => fromFragment(start + other + rest)).toThrow(LinkError);
  }
});

test("a board that uses nothing new keeps its first-version link", () => {
  for (const { fragment } of FIRST_VERSION.links) {
    const { grid, mode } = fromFragment(fragment);
    expect(toFragment(grid, mode)).toBe(fragment);
  }
});

test("what a chat adds to a link, or cuts off its mode, gives no solution away", () => {
  const [{ fragment }] = FIRST_VERSION.links;
  for (const end of ["/play.", "/play)", "/play%20this", "/playthis", "/play/", "/Play!", "/pl"]) {
    expect(fromFragment(fragment + end).mode, end).toBe("play");
  }
  for (const end of [".", ")", "%20now"]) expect(fromFragment(fragment + end).mode).toBe("solve");
});

test("a game ID is found in a link, in quotes or in a sentence, with its deflectors", () => {
  const id = "FCDE+50+5A53F8CF52+C4";
  const wraps = [
    "%",
    '"%"',
    "“%”",
    "`%`",
    "%.",
    "(%)",
    "Try %, it is hard!",
    "https://example.org/#table/%",
    "#table/%.\n",
  ];
  for (const wrap of wraps) {
    expect(gameIdIn(wrap.replace("%", id)), wrap).toBe(id);
    for (const joint of [" ", "%20", "+"]) {
      const text = wrap.replace("%", `${id}${joint}deflectors`);
      expect(fragmentIn(text), text).toBe(`#table/${id}+deflectors`);
    }
  }
  expect(gameIdIn(id.replaceAll("+", " ").toLowerCase())).toBe(id);
  expect(fromFragment(gameFragment(`${id} deflectors`)).gameId).toBe(`${id} deflectors`);
});

test("what only resembles a game ID is left to the reader of boards", () => {
  for (const text of [
    "call 0100 00 00 00 today",
    "0765+42+2E21BD0F+93+11",
    "0765+42+2E21BD0F+93\nR.G",
  ]) {
    expect(fragmentIn(text), text).toBeUndefined();
  }
});
