// What a press on the board means in each mode.

/** @import { Cell } from "ricochet-robot" */
/** @import { Piece, Spot } from "../board/edits.js" */
/** @import { Point } from "../canvas/camera.js" */
/** @import { Stroke } from "./pointer.js" */
import { selectRobot, slide } from "../actions/game.js";
import { setGrid, withdraw } from "../actions/puzzle.js";
import { currentFrame, moveView } from "../actions/view.js";
import { blockSpot, canFill, fill, isFilled, pieceAt, place, wallSpot } from "../board/edits.js";
import { BLOCK, contains, listRobots, WALL_DOWN } from "../board/grid.js";
import { centreOf, placeAt } from "../canvas/camera.js";
import { shownRobots } from "../state/derived.js";
import { state, update } from "../state/store.js";
import { apart, trackPointers } from "./pointer.js";

const SWIPE_PIXELS = 24;
// The Draw tool takes a mouse this near a line, as a share of a cell, to mean a wall.
const WALL_ZONE = 0.13;
const SMALLEST_CELL_FOR_WALL_ZONE = 20;

/** @type {(point: Point) => Cell} */
function cellUnder(point) {
  const { row, col } = placeAt(currentFrame(), point);
  return { row: Math.floor(row), col: Math.floor(col) };
}

/** @type {(point: Point, isPrecise: boolean) => Spot} */
function spotUnder(point, isPrecise) {
  const frame = currentFrame();
  const [exact, cell] = [placeAt(frame, point), cellUnder(point)];
  const [down, across] = [exact.row - cell.row - 0.5, exact.col - cell.col - 0.5];
  const wall =
    Math.abs(down) > Math.abs(across)
      ? wallSpot(cell, down > 0 ? "down" : "up")
      : wallSpot(cell, across > 0 ? "right" : "left");
  if (state.tool === "walls") return wall;
  const isOnLine = Math.max(Math.abs(down), Math.abs(across)) > 0.5 - WALL_ZONE;
  const canAim = isPrecise && frame.cell >= SMALLEST_CELL_FOR_WALL_ZONE;
  return isOnLine && canAim && canFill(state.grid, wall) ? wall : blockSpot(cell);
}

/**
 * The piece that a press would pick up: anywhere in its cell but on a line.
 * @type {(point: Point, spot: Spot) => Piece | undefined}
 */
function pieceUnder(point, spot) {
  const frame = currentFrame();
  const cell = cellUnder(point);
  const isNearCentre = apart(point, centreOf(frame, cell)) < frame.cell * 0.3;
  return spot.flag === BLOCK || isNearCentre ? pieceAt(state.grid, cell) : undefined;
}

/**
 * Every cell on a line, so that a fast stroke leaves no gaps.
 * @type {(from: Cell, to: Cell) => Cell[]}
 */
function cellsBetween(from, to) {
  const steps = Math.max(1, Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: Math.round(from.row + ((to.row - from.row) * step) / steps),
    col: Math.round(from.col + ((to.col - from.col) * step) / steps),
  }));
}

/**
 * Fills, or empties if the first spot is full. A stroke of walls keeps to its first line.
 * @type {(first: Spot, gesture: symbol) => Stroke["move"]}
 */
function paint(first, gesture) {
  const { flag } = first;
  const filled = !isFilled(state.grid, first);
  /** @type {Cell} */
  let last = first;
  setGrid(fill(state.grid, [first], filled), gesture);
  return (point) => {
    const cell = cellUnder(point);
    if (flag === WALL_DOWN) cell.row = first.row;
    else if (flag !== BLOCK) cell.col = first.col;
    const spots = cellsBetween(last, cell).map((between) => ({ ...between, flag }));
    setGrid(fill(state.grid, spots, filled), gesture);
    last = cell;
  };
}

/** @type {(start: Point, isPrecise: boolean) => Stroke} */
function edit(start, isPrecise) {
  const gesture = Symbol("stroke");
  const spot = spotUnder(start, isPrecise);
  const piece = pieceUnder(start, spot);
  update({ cursor: null, pointedSpot: null });
  return {
    move: piece
      ? (point) => setGrid(place(state.grid, piece, cellUnder(point)), gesture)
      : paint(spot, gesture),
    cancel: () => withdraw(gesture),
  };
}

/** @type {(start: Point) => Stroke} */
function pan(start) {
  let last = start;
  return {
    move(point) {
      moveView(1, last, point);
      last = point;
    },
  };
}

/** @type {(start: Point) => Stroke} */
function swipe(start) {
  const frame = currentFrame();
  const [nearest] = listRobots(shownRobots(state))
    .map(([robot, cell]) => ({ robot, distance: apart(start, centreOf(frame, cell)) }))
    .sort((a, b) => a.distance - b.distance);
  if (nearest.distance < Math.max(frame.cell * 0.6, 14)) selectRobot(nearest.robot);
  return {
    end({ x, y }) {
      const [across, down] = [x - start.x, y - start.y];
      if (Math.hypot(across, down) < SWIPE_PIXELS) return;
      if (Math.abs(across) > Math.abs(down)) slide(across > 0 ? "right" : "left");
      else slide(down > 0 ? "down" : "up");
    },
  };
}

const isDrawing = () => state.mode === "edit" && state.tool !== "pan";

/** @param {HTMLCanvasElement} canvas */
export function listenToPointers(canvas) {
  trackPointers(canvas, {
    transform: moveView,
    press(point, { button, shiftKey, pointerType }) {
      if (button === 1 || shiftKey) return pan(point);
      if (state.mode === "play") return swipe(point);
      return isDrawing() ? edit(point, pointerType !== "touch") : pan(point);
    },
    hover(point) {
      const isOver = point && isDrawing() && contains(state.grid, cellUnder(point));
      const spot = isOver ? spotUnder(point, true) : null;
      const holds = point && spot && pieceUnder(point, spot);
      const pointedSpot = spot && !holds && canFill(state.grid, spot) ? spot : null;
      canvas.style.cursor = holds ? "grab" : "";
      if (JSON.stringify(pointedSpot) !== JSON.stringify(state.pointedSpot))
        update({ pointedSpot });
    },
  });
}
