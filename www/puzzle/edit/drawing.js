// What a press on the board does in Edit.

import { apart } from "../../../js/drawing/arrow.js";
import { centreOf, placeAt } from "../../../js/drawing/camera.js";
import { contains, listRobots, sameCell } from "../../../js/drawing/grid.js";
import { state } from "../../app/store.js";
import { frameIn } from "../derived.js";
import { withdraw } from "../work/actions.js";
import { inOrder } from "../work/order.js";
/** @import { Cell } from "ricochet-robot" */
/** @import { Piece, Spot } from "./edits.js" */
/** @import { Point } from "../../../js/drawing/camera.js" */
/** @import { Stroke } from "../../controls/pointer.js" */
import { hideCursor } from "./actions.js";
import { attemptInStroke } from "./attempt.js";
import { canFill, cellSpot, fill, isFilled, isWall, place, wallSpot } from "./edits.js";
import { cellsBetween, wallFrom, wallsTowards } from "./lines.js";
import { brushFlag } from "./state.js";

// Lengths without a unit are shares of a cell.
// The Draw tool takes a mouse this near a line to mean a wall.
const WALL_ZONE = 0.13;
const SMALLEST_CELL_FOR_WALL_ZONE_PX = 20;
// A drag takes a piece from this far, which is just outside its cell.
const REACH = 0.62;
const LEAST_REACH_PX = 9;
// With the Walls tool, a press that misses a line by this much still means the line.
const MISS_PX = { finger: 14, mouse: 7 };
// A trace that starts this near a crossing shows which line it means by going twice as far.
const CROSSING_ZONE = 0.25;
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
 * @type {(point: Point, isFinger: boolean) => { piece: Piece, cell: Cell } | undefined}
 */
export function pieceNear(point, isFinger) {
  const [frame, { robots, goal }] = [frameIn(state), state.grid];
  const [{ piece, cell, distance }] = [...listRobots(robots), /** @type {const} */ (["G", goal])]
    .map(([piece, cell]) => ({ piece, cell, distance: apart(point, centreOf(frame, cell)) }))
    .sort((a, b) => a.distance - b.distance);
  const isInCell = sameCell(cell, cellUnder(point)) && !isWall(spotUnder(point, false));
  const reach =
    state.tool === "walls"
      ? frame.cell / 2 - MISS_PX[isFinger ? "finger" : "mouse"]
      : Math.max(frame.cell * REACH, LEAST_REACH_PX);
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
    // Back where it was, the piece has not moved, and the text stays as it was typed.
    if (sameCell(target, cell)) inOrder(() => withdraw(gesture));
    else attemptInStroke((grid) => place(grid, piece, target), gesture);
  };
}

/**
 * Fills, or empties if the first spot is full.
 * @type {(first: Spot, gesture: symbol) => (to: Point) => void}
 */
function paint(first, gesture) {
  const filled = !isFilled(state.grid, first);
  let last = first;
  attemptInStroke((grid) => fill(grid, [first], filled), gesture);
  return (to) => {
    const point = inWindow(to);
    const spots = isWall(first)
      ? wallsTowards(last, placeAt(frameIn(state), point))
      : cellsBetween(last, cellUnder(point)).map((cell) => cellSpot(cell, first.flag));
    last = spots.at(-1) ?? last;
    attemptInStroke((grid) => fill(grid, spots, filled), gesture);
  };
}

/** @type {(point: Point) => Cell | undefined} */
function crossingNear(point) {
  const exact = placeAt(frameIn(state), point);
  const crossing = { row: Math.round(exact.row), col: Math.round(exact.col) };
  return cellsApart(exact, crossing) < CROSSING_ZONE ? crossing : undefined;
}

/** @type {(a: Cell, b: Cell) => number} */
const cellsApart = (a, b) => Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col));

/**
 * A mouse paints as it presses. Beside a piece, at a crossing and under a finger, it takes the first
 * movement to tell a tap from a drag, one line from another, and a drag from an attempt to scroll.
 * @type {(start: Point, press: PointerEvent, scroll: Required<Stroke>["move"]) => Stroke}
 */
export function draw(start, press, scroll) {
  const gesture = Symbol("stroke");
  const isFinger = press.pointerType === "touch";
  const [spot, held] = [spotUnder(start, isFinger), pieceNear(start, isFinger)];
  const crossing = isWall(spot) ? crossingNear(start) : undefined;
  hideCursor();
  /** @type {Stroke["move"]} */
  let drag = held || crossing || isFinger ? undefined : paint(spot, gesture);

  /** @type {(to: Point, event: PointerEvent) => Stroke["move"]} */
  function chooseDrag(to, event) {
    if (apart(start, to) < DRAG_PX[isFinger ? "finger" : "mouse"]) return;
    if (held) return carry(start, held, gesture);
    if (crossing) {
      const exact = placeAt(frameIn(state), to);
      const hasLeft = cellsApart(exact, crossing) > 2 * CROSSING_ZONE;
      return hasLeft ? paint(wallFrom(crossing, exact), gesture) : undefined;
    }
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
    cancel: () => inOrder(() => withdraw(gesture)),
  };
}
