// Properties of the parts that need no browser.

import { expect, test } from "@playwright/test";
import { parse } from "ricochet-robot";
import * as edits from "../../www/board/edits.js";
import { DIRECTIONS, ROBOTS, sameGrid, toBoard, toGrid } from "../../www/board/grid.js";
import { fromFragment, LinkError, toFragment } from "../../www/storage/link.js";
import { SEVEN } from "./support/boards.js";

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
  const choices = [
    () => edits.fill(grid, [edits.blockSpot(cell()), edits.blockSpot(cell())], below(4) > 0),
    () => edits.fill(grid, [edits.wallSpot(cell(), pick(DIRECTIONS))], below(4) > 0),
    () => edits.place(grid, pick([...ROBOTS, "G"]), cell()),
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
    const fragment = toFragment({ grid, goalStops: false }, "solve");
    const isKept = [toGrid(parse(toBoard(grid))), fromFragment(fragment).grid].every((copy) =>
      sameGrid(copy, grid),
    );
    if (!isKept) throw new Error(`${fragment} did not come back the same.`);
  }
});

test("a link that is cut short, or has one character changed, is refused", () => {
  const fragment = toFragment({ grid: [...editedGrids(200)].at(-1), goalStops: true }, "solve");
  for (let place = 1; place < fragment.length; place++) {
    const [start, rest] = [fragment.slice(0, place), fragment.slice(place + 1)];
    const other = fragment[place] === "1" ? "0" : "1";
    expect(() => fromFragment(start)).toThrow(LinkError);
    expect(() => fromFragment(start + other + rest)).toThrow(LinkError);
  }
});
