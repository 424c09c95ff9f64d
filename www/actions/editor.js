// Edits from the keyboard and the buttons, each of which is announced.

/** @import { Direction } from "ricochet-robot" */
/** @import { Piece, Spot } from "../board/edits.js" */
/** @import { Grid } from "../board/grid.js" */
import * as edits from "../board/edits.js";
import { DIRECTIONS, nearestInside, neighbour, robotAt } from "../board/grid.js";
import { announce, state, update } from "../state/store.js";
import { setGrid } from "./puzzle.js";
import { reveal } from "./view.js";

const cursor = () => state.cursor ?? state.grid.robots.R;

function announceCursor() {
  const { grid } = state;
  const cell = cursor();
  const content =
    edits.pieceAt(grid, cell) ?? (edits.isFilled(grid, edits.blockSpot(cell)) ? "D" : ".");
  const walls = DIRECTIONS.filter((side) => edits.isFilled(grid, edits.wallSpot(cell, side)));
  announce((w) => w.describeCell(cell, content, walls));
}

/** @param {Grid} grid */
function applyAtCursor(grid) {
  update({ cursor: cursor() });
  setGrid(grid);
  announceCursor();
}

/** @param {Direction} direction */
export function moveCursor(direction) {
  update({ cursor: nearestInside(state.grid, neighbour(cursor(), direction)) });
  reveal(cursor());
  announceCursor();
}

/** @param {Spot} spot */
function toggle(spot) {
  applyAtCursor(edits.fill(state.grid, [spot], !edits.isFilled(state.grid, spot)));
}

export const toggleBlock = () => toggle(edits.blockSpot(cursor()));

/** @param {Direction} side */
export const toggleWall = (side) => toggle(edits.wallSpot(cursor(), side));

/** @param {Piece} piece */
export const placePiece = (piece) => applyAtCursor(edits.place(state.grid, piece, cursor()));

export function erase() {
  const robot = robotAt(state.grid.robots, cursor());
  if (robot) applyAtCursor(edits.removeHelper(state.grid, robot));
  else applyAtCursor(edits.fill(state.grid, [edits.blockSpot(cursor())], false));
}

export function addHelper() {
  const middle = { row: state.grid.height >> 1, col: state.grid.width >> 1 };
  const grid = edits.addHelper(state.grid, middle);
  if (grid === state.grid) update({ notice: (w) => w.noRoomForHelper });
  setGrid(grid);
}

/** @type {(height: number, width: number) => void} */
export function resize(height, width) {
  if (height === state.grid.height && width === state.grid.width) return;
  const grid = edits.resize(state.grid, height, width);
  update({ notice: grid === state.grid ? (w) => w.badSize : null });
  setGrid(grid);
}
