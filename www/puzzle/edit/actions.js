// Edit's tools, and its edits from the keyboard and the buttons.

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
} from "../../../js/drawing/grid.js";
import { nameOf } from "../../../js/drawing/looks.js";
import { notify } from "../../app/actions.js";
import { announce, state, update } from "../../app/store.js";
import { withRules } from "../../board/rules.js";
import { reveal } from "../stage/actions.js";
import { commit, setGrid, showing } from "../work/actions.js";
/** @import { Cell, Direction } from "ricochet-robot" */
/** @import { Piece, Spot } from "./edits.js" */
/** @import { Grid } from "../../../js/drawing/grid.js" */
/** @import { RULES } from "../../board/rules.js" */
/** @import { State } from "../../app/types.js" */
import { inOrder, settled } from "../work/order.js";
import { attempt, ifAllowed, propose } from "./attempt.js";
import * as edits from "./edits.js";
import { brushFlag } from "./state.js";

const cursor = () => state.cursor ?? state.grid.robots.R;

/** @type {(grid: Grid, cell: Cell) => number} */
const groundAt = (grid, cell) => grid.cells[indexOf(grid, cell)] & edits.GROUND;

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
  const ground = groundAt(grid, cell);
  const content = {
    piece: piece && (piece === "G" ? piece : nameOf(grid, piece)),
    ground: deflectorOf(ground) ?? GROUND_NAMES[ground],
  };
  const walls = DIRECTIONS.filter((side) => edits.isFilled(grid, edits.wallSpot(cell, side)));
  announce((w) => w.describeCell(cell, content, walls));
}

/** @param {(grid: Grid, cell: Cell) => Grid} change */
function applyAtCursor(change) {
  const cell = cursor();
  showCursor();
  attempt(
    (grid) => change(grid, cell),
    (grid) => {
      setGrid(grid);
      announceCursor();
    },
  );
}

/** @param {Direction} direction */
export function moveCursor(direction) {
  update({ cursor: nearestInside(state.grid, neighbour(cursor(), direction)) });
  reveal(cursor());
  announceCursor();
}

/** @param {Spot} spot */
function toggle(spot) {
  applyAtCursor((grid) => edits.fill(grid, [spot], !edits.isFilled(grid, spot)));
}

export const toggleBrush = () => toggle(edits.cellSpot(cursor(), brushFlag(state)));

/** @param {Direction} side */
export const toggleWall = (side) => toggle(edits.wallSpot(cursor(), side));

/** @param {Piece} piece */
export const placePiece = (piece) => applyAtCursor((grid, cell) => edits.place(grid, piece, cell));

export const erase = () =>
  applyAtCursor((grid, cell) => {
    const robot = robotAt(grid.robots, cell);
    if (robot) return edits.removeHelper(grid, robot);
    return edits.fill(grid, [edits.cellSpot(cell, groundAt(grid, cell) || BLOCK)], false);
  });

export const addHelper = () =>
  attempt(
    (grid) => edits.addHelper(grid, { row: grid.height >> 1, col: grid.width >> 1 }),
    (grid) => (grid === state.grid ? notify((w) => w.noRoomForHelper) : setGrid(grid)),
  );

/** @type {(side: "height" | "width", length: number) => void} */
export function resize(side, length) {
  inOrder(() => {
    const old = state.grid;
    const outline = { ...old, [side]: length, cells: new Uint8Array() };
    const fill = () => {
      const grid = edits.resize(old, outline.height, outline.width);
      return grid === old ? notify((w) => w.badSize) : propose(grid);
    };
    if (length === old[side]) return;
    // A larger size is asked about before its cells take any memory.
    return length > old[side] && Number.isInteger(length) ? ifAllowed(outline, fill) : fill();
  });
}

/**
 * The text stays as it was written, with its comments and its other boards. Resolves to whether the
 * rule is on in the end.
 * @type {(rule: typeof RULES[number], isOn: boolean) => Promise<boolean>}
 */
export function setRule(rule, isOn) {
  attempt(
    (grid) => withRules(grid, { [rule]: isOn }),
    (grid) => {
      const switched = state.text === null ? {} : { ...state.switched, [rule]: isOn };
      commit({ ...showing(grid), switched });
    },
  );
  return settled().then(() => Boolean(state.grid.rules?.[rule]));
}
