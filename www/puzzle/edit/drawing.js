// What a press on the board does in Edit.

import { state } from "../../app/store.js";
import { contains, listRobots, sameCell } from "../../board/grid.js";
import { centreOf, placeAt } from "../../canvas/camera.js";
import { apart } from "../../controls/pointer.js";
import { brushFlag, frameIn } from "../derived.js";
import { setGrid, withdraw } from "../work/actions.js";
/** @import { Cell } from "ricochet-robot" */
/** @import { Piece, Spot } from "./edits.js" */
/** @import { Point } from "../../canvas/camera.js" */
/** @import { Stroke } from "../../controls/pointer.js" */
import { hideCursor } from "./actions.js";
import { canFill, cellSpot, fill, isFilled, isWall, place, wallSpot } from "./edits.js";
import { cellsBetween, wallsTowards } from "./lines.js";

// Lengths without a unit are shares of a cell.
// The Draw tool takes a mouse this near a line to mean a wall.
const WALL_ZONE = 0.13;
const SMALLEST_CELL_FOR_WALL_ZONE_PX = 20;
// A drag takes a piece from this far, which is just outside its cell. Walls are traced beside it.
const REACH = { draw: 0.62, walls: 0.4, pan: 0 };
const LEAST_REACH_PX = 9;
// Where a robot stands on the goal, the goal is the part outside this.
const ROBOT_RADIUS = 0.34;
const DRAG_PX = { finger: 8, mouse: 3 };
// A finger that rests this long before it moves up or down means to paint, and not to scroll.
const HOLD_MS = 250;

/** @type {Piece | undefined} */
let lastDragged;

/** @type {(point: Point) => Cell} */
function cellUnder(point) {
  const { row, col } = placeAt(frameIn(state), point);
  return { row: Math.floor(row), col: Math.floor(col) };
}

/**
 * The nearest point of the part of the canvas that shows cells.
 * @type {(point: Point) => Point}
 */
function inWindow({ x, y }) {
  const { left, top, right, bottom } = frameIn(state).window;
  return { x: Math.max(left, Math.min(right - 1, x)), y: Math.max(top, Math.min(bottom - 1, y)) };
}

/** @type {(point: Point) => boolean} */
export const isOnBoard = (point) =>
  apart(point, inWindow(point)) === 0 && contains(state.grid, cellUnder(point));

/** @type {(point: Point, isFinger: boolean) => Spot} */
export function spotUnder(point, isFinger) {
  const frame = frameIn(state);
  const [exact, cell] = [placeAt(frame, point), cellUnder(point)];
  const [down, across] = [exact.row - cell.row - 0.5, exact.col - cell.col - 0.5];
  const wall =
    Math.abs(down) > Math.abs(across)
      ? wallSpot(cell, down > 0 ? "down" : "up")
      : wallSpot(cell, across > 0 ? "right" : "left");
  if (state.tool === "walls") return wall;
  const isOnLine = Math.max(Math.abs(down), Math.abs(across)) > 0.5 - WALL_ZONE;
  const canAim = !isFinger && frame.cell >= SMALLEST_CELL_FOR_WALL_ZONE_PX;
  return isOnLine && canAim && canFill(state.grid, wall) ? wall : cellSpot(cell, brushFlag(state));
}

/**
 * The piece that a drag from here would move.
 * @type {(point: Point) => { piece: Piece, cell: Cell } | undefined}
 */
export function pieceNear(point) {
  const [frame, { robots, goal }] = [frameIn(state), state.grid];
  const [{ piece, cell, distance }] = [...listRobots(robots), /** @type {const} */ (["G", goal])]
    .map(([piece, cell]) => ({ piece, cell, distance: apart(point, centreOf(frame, cell)) }))
    .sort((a, b) => a.distance - b.distance);
  const isInCell = sameCell(cell, cellUnder(point)) && !isWall(spotUnder(point, false));
  const reach = Math.max(frame.cell * REACH[state.tool], LEAST_REACH_PX);
  if (distance > reach && !isInCell) return;
  const wantsGoal = distance > frame.cell * ROBOT_RADIUS || lastDragged === "G";
  return { piece: sameCell(cell, goal) && wantsGoal ? "G" : piece, cell };
}

/** @type {(start: Point, held: { piece: Piece, cell: Cell }, gesture: symbol) => (to: Point) => void} */
function carry(start, { piece, cell }, gesture) {
  const centre = centreOf(frameIn(state), cell);
  lastDragged = piece;
  // A piece taken from beside its cell must not jump there.
  const [dx, dy] = sameCell(cellUnder(start), cell)
    ? [0, 0]
    : [centre.x - start.x, centre.y - start.y];
  return ({ x, y }) => {
    const target = cellUnder(inWindow({ x: x + dx, y: y + dy }));
    setGrid(place(state.grid, piece, target), gesture);
  };
}

/**
 * Fills, or empties if the first spot is full.
 * @type {(first: Spot, gesture: symbol) => (to: Point) => void}
 */
function paint(first, gesture) {
  const filled = !isFilled(state.grid, first);
  let last = first;
  setGrid(fill(state.grid, [first], filled), gesture);
  return (to) => {
    const point = inWindow(to);
    const spots = isWall(first)
      ? wallsTowards(last, placeAt(frameIn(state), point))
      : cellsBetween(last, cellUnder(point)).map((cell) => cellSpot(cell, first.flag));
    last = spots.at(-1) ?? last;
    setGrid(fill(state.grid, spots, filled), gesture);
  };
}

/**
 * A mouse paints as it presses. Beside a piece, and under a finger, it takes the first movement to
 * tell a tap from a drag, and a drag from an attempt to scroll.
 * @type {(start: Point, press: PointerEvent, scroll: Required<Stroke>["move"]) => Stroke}
 */
export function draw(start, press, scroll) {
  const gesture = Symbol("stroke");
  const isFinger = press.pointerType === "touch";
  const [spot, held] = [spotUnder(start, isFinger), pieceNear(start)];
  hideCursor();
  /** @type {Stroke["move"]} */
  let drag = held || isFinger ? undefined : paint(spot, gesture);

  /** @type {(to: Point, event: PointerEvent) => Stroke["move"]} */
  function chooseDrag(to, event) {
    if (apart(start, to) < DRAG_PX[isFinger ? "finger" : "mouse"]) return;
    if (held) return carry(start, held, gesture);
    const isUpright = Math.abs(to.y - start.y) > Math.abs(to.x - start.x);
    const isHasty = event.timeStamp - press.timeStamp < HOLD_MS;
    return isUpright && isHasty && !isWall(spot) ? scroll : paint(spot, gesture);
  }

  return {
    move(to, event) {
      drag ??= chooseDrag(to, event);
      drag?.(to, event);
    },
    end: () => drag || paint(spot, gesture),
    cancel: () => withdraw(gesture),
  };
}
