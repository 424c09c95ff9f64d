// The breadth-first search, as far as the current step.

/** @import { Move } from "ricochet-robot" */
/** @typedef {import("../view.js").Search["trace"]} Trace */
/** @import { Scene } from "../scene.js" */
import { cellAt, indexOf, waypoints } from "../../board/grid.js";
import { arrowWidth, drawArrow, shorten } from "../arrow.js";
import { createBitmap, pixelOf } from "../bitmap.js";
import { centreOf } from "../camera.js";
import { lineOf } from "../looks.js";
import { badge, cellRect, cross, disc, eachVisibleCell, square } from "../scene.js";
import { drawGoalRing, robotRadius } from "./pieces.js";

// Arrows are drawn for this many of the last moves that lead to a cell.
const LONGEST_ROUTE = 400;

const drawOverview = createBitmap();

export const SMALLEST_NUMBERED_CELL = 15;

/** @type {(scene: Scene) => boolean} */
export const hasRoomForNumbers = ({ cell, unit }) => cell >= SMALLEST_NUMBERED_CELL * unit;

/** @type {(scene: Scene) => number} */
const markSize = ({ cell, unit }) => Math.max(cell * 0.21, Math.min(cell * 0.37, 9 * unit));

/**
 * Tints the cells that `R` only passes over. Where numbers won't fit, resting cells are tiles too.
 * @param {Scene} scene
 */
export function drawReach(scene) {
  const { context, colours, view } = scene;
  if (!view.search) return;
  const { trace, step } = view.search;
  const { rank, passed } = trace;
  const found = trace.found[step];
  const tints = [colours.passed, colours.rested, colours.faint];
  /** @param {number} index */
  const kindOf = (index) => {
    if (rank[index] < 0) return passed[index] ? 0 : -1;
    return rank[index] < step ? 1 : rank[index] < found ? 2 : -1;
  };
  if (!scene.detailed) {
    const pixels = [0, ...tints.map(pixelOf)];
    return drawOverview(scene, [trace, step, colours], (index) => pixels[kindOf(index) + 1]);
  }
  eachVisibleCell(scene, (index, row, col) => {
    const kind = kindOf(index);
    if (kind < 0 || (kind > 0 && hasRoomForNumbers(scene))) return;
    context.fillStyle = tints[kind];
    context.fillRect(...cellRect(scene, row, col));
    if (!hasRoomForNumbers(scene)) return;
    disc(scene, centreOf(scene, { row, col }), scene.cell * 0.05 + scene.unit, colours.faint);
  });
}

/** @type {(scene: Scene, move: Pick<Move, "from" | "via" | "to">, colour: string, dashed?: boolean) => void} */
function drawMove(scene, move, colour, dashed) {
  const gap = Math.min(robotRadius(scene), scene.cell * 0.4) * 1.15;
  const way = waypoints(move).map((cell) => centreOf(scene, cell));
  drawArrow(scene, shorten(way, gap, gap), colour, arrowWidth(scene) * 0.8, dashed);
}

/** @type {(scene: Scene, trace: Trace) => Pick<Move, "from" | "to">[]} */
function straightRoute({ grid }, { parent }) {
  const moves = [];
  let index = indexOf(grid, grid.goal);
  for (; moves.length < LONGEST_ROUTE && parent[index] >= 0; index = parent[index]) {
    moves.push({ from: cellAt(grid, parent[index]), to: cellAt(grid, index) });
  }
  return moves;
}

/**
 * The slides from the current cell or, at the end, the way to the goal.
 * @param {Scene} scene
 */
export function drawSlides(scene) {
  const { view, grid, colours } = scene;
  if (!view.search) return;
  const { trace, step, current, slides, route } = view.search;
  for (const move of slides) {
    const isNew = trace.parent[indexOf(grid, move.to)] === current;
    drawMove(scene, move, isNew ? colours.ink : colours.ruler, !isNew);
  }
  if (step < trace.order.length) return;
  if (trace.crossing) drawMove(scene, trace.crossing, colours.ink);
  for (const move of route ?? straightRoute(scene, trace)) {
    drawMove(scene, move, lineOf(grid, "R", colours));
  }
}

/** @param {Scene} scene */
export function drawDistances(scene) {
  const { view, grid, colours, unit } = scene;
  if (!view.search) return;
  const { trace, step, current } = view.search;
  const half = markSize(scene);
  if (current !== undefined) {
    const centre = centreOf(scene, cellAt(grid, current));
    const inner = Math.max(step === 1 ? robotRadius(scene) : half, 3 * unit) + 2 * unit;
    square(scene, centre, inner + Math.max(2 * unit, half * 0.12), colours.ink);
    square(scene, centre, inner, colours.floor);
  }
  if (!hasRoomForNumbers(scene)) return;
  const goal = indexOf(grid, grid.goal);
  eachVisibleCell(scene, (index, row, col) => {
    const rank = trace.rank[index];
    if (rank <= 0 || rank >= trace.found[step]) return;
    const centre = centreOf(scene, { row, col });
    if (index === goal) return drawGoalRing(scene, String(trace.distance[index]));
    badge(scene, trace.distance[index], centre, half, colours.rested, rank < step);
  });
}

/**
 * Crosses out a goal that the finished search has not reached.
 * @param {Scene} scene
 */
export function drawVerdict(scene) {
  const { trace, step = 0 } = scene.view.search ?? {};
  if (!trace || trace.verdict === "solvable" || step < trace.order.length) return;
  const { x, y } = centreOf(scene, scene.grid.goal);
  const radius = robotRadius(scene);
  const corner = { x: x + radius * 0.8, y: y - radius * 0.8 };
  cross(scene, corner, Math.max(radius * 0.42, 5 * scene.unit));
}
