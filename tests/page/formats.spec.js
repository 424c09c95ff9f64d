// Properties of the parts that need no browser.

import { readdirSync, readFileSync } from "node:fs";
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
} from "../../www/board/grid.js";
import * as edits from "../../www/puzzle/edit/edits.js";
import { guessLegend } from "../../www/puzzle/entry/guess.js";
import { RULES } from "../../www/puzzle/state.js";
import { fromFragment, LinkError, toFragment } from "../../www/puzzle/work/link.js";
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
    () => edits.withRules(grid, { [pick(RULES)]: below(4) === 0 }),
    () => edits.withColors(grid, { R: below(2) ? undefined : pick(COLORS) }),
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

test("guesses the characters of mazes, and takes neither a typo nor prose for one", () => {
  for (const [text, expected] of [
    [".....0...S\n....0.....\n0.F...0...", "0=D .=. F=G S=R"],
    ["Level 1\n#####\n#@ X#\n# # #\n#####", " =. #=D @=R X=G"],
    ["SFFF\nFHFH\nFFFH\nHFFG", "F=. G=G H=hole S=R"],
    ['maze = ["S.#", "_.#", "_.E"]', "#=D .=. E=G S=R _=land"],
    ["[[0, 0, 1], [2, 1, 0], [0, 0, 3]]", "0=. 1=D 2=R 3=G"],
    ["R . #\n1 . #\n. . G", "1=helper #=D .=. G=G R=R"],
    ["R..\n.x.\n..G", ""],
    ["......\n.S..0.\n..0.F\n......\n0.....", ".=. 0=D F=G S=R"],
    ["R.y\n.x.\n..G", ""],
    ["3 3\n0 0 1\n2 1 0\n0 0 3", "0=. 1=D 2=R 3=G"],
    ["R.R\n..G", ""],
    ["the quick brown fox\njumps over lazy dog", ""],
  ]) {
    const guesses = guessLegend(text).map(({ character, meaning }) => `${character}=${meaning}`);
    const wanted = expected.match(/.=\S+/g) ?? [];
    expect(guesses.toSorted(), text).toEqual(wanted.toSorted());
  }
});

test("only the actions change the state, and the canvas does not know them", () => {
  const www = new URL("../../www/", import.meta.url);
  const files = readdirSync(www, { recursive: true }).filter((file) => file.endsWith(".js"));
  const having = (pattern) =>
    files.filter((file) => pattern.test(readFileSync(new URL(file, www), "utf8")));
  const changers = having(/import \{[^}]*\bupdate\b[^}]*\} from "[./]*(app\/)?store\.js"/);
  expect(changers.length).toBeGreaterThan(0);
  expect(changers.filter((file) => !/(actions|timeline|links)\.js$/.test(file))).toEqual([]);
  expect(having(/actions\.js/).filter((file) => file.startsWith("canvas"))).toEqual([]);
});
