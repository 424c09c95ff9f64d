// Edit's tools, and its edits from the keyboard and the buttons.

import { notify } from "../../app/actions.js";
import { announce, state, update } from "../../app/store.js";
import {
  BLOCK,
  DIRECTIONS,
  deflectorOf,
  HOLE,
  indexOf,
  LAND,
  nearestInside,
  neighbour,
  robotAt,
} from "../../board/grid.js";
import { brushFlag, nameOf } from "../derived.js";
import { reveal } from "../stage/actions.js";
import { setGrid } from "../work/actions.js";
/** @import { Direction } from "ricochet-robot" */
/** @import { Piece, Spot } from "./edits.js" */
/** @import { Grid } from "../../board/grid.js" */
/** @import { State } from "../state.js" */
import * as edits from "./edits.js";

const cursor = () => state.cursor ?? state.grid.robots.R;

const groundAtCursor = () => state.grid.cells[indexOf(state.grid, cursor())] & edits.GROUND;

/** @type {Record<number, "block" | "land" | "hole" | undefined>} */
const GROUND_NAMES = { [BLOCK]: "block", [LAND]: "land", [HOLE]: "hole" };

/** @param {State["tool"]} tool */
export const setTool = (tool) => update({ tool });

/** @param {Partial<Pick<State, "brush" | "brushColor">>} change */
export const setBrush = (change) => update({ ...change, tool: "draw" });

/** @param {Spot | null} pointedSpot */
export function pointAtSpot(pointedSpot) {
  if (JSON.stringify(pointedSpot) !== JSON.stringify(state.pointedSpot)) update({ pointedSpot });
}

export const showCursor = () => update({ cursor: cursor() });
export const hideCursor = () => update({ cursor: null, pointedSpot: null });

function announceCursor() {
  const { grid } = state;
  const cell = cursor();
  const piece = edits.pieceAt(grid, cell);
  const ground = groundAtCursor();
  const content = {
    piece: piece && (piece === "G" ? piece : nameOf(grid, piece)),
    ground: deflectorOf(ground) ?? GROUND_NAMES[ground],
  };
  const walls = DIRECTIONS.filter((side) => edits.isFilled(grid, edits.wallSpot(cell, side)));
  announce((w) => w.describeCell(cell, content, walls));
}

/** @param {Grid} grid */
function applyAtCursor(grid) {
  showCursor();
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

export const toggleBrush = () => toggle(edits.cellSpot(cursor(), brushFlag(state)));

/** @param {Direction} side */
export const toggleWall = (side) => toggle(edits.wallSpot(cursor(), side));

/** @param {Piece} piece */
export const placePiece = (piece) => applyAtCursor(edits.place(state.grid, piece, cursor()));

export function erase() {
  const robot = robotAt(state.grid.robots, cursor());
  if (robot) applyAtCursor(edits.removeHelper(state.grid, robot));
  else
    applyAtCursor(
      edits.fill(state.grid, [edits.cellSpot(cursor(), groundAtCursor() || BLOCK)], false),
    );
}

export function addHelper() {
  const middle = { row: state.grid.height >> 1, col: state.grid.width >> 1 };
  const grid = edits.addHelper(state.grid, middle);
  if (grid === state.grid) notify((w) => w.noRoomForHelper);
  setGrid(grid);
}

/** @type {(height: number, width: number) => void} */
export function resize(height, width) {
  if (height === state.grid.height && width === state.grid.width) return;
  const grid = edits.resize(state.grid, height, width);
  if (grid === state.grid) notify((w) => w.badSize);
  setGrid(grid);
}
