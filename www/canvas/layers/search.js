// The breadth-first search, as far as the current step.

/** @import { Cell } from "ricochet-robot" */
/** @import { Scene } from "../scene.js" */
import { currentIndex } from "../../actions/explain.js";
import { cellAt, indexOf } from "../../board/grid.js";
import { wordsOf } from "../../words/index.js";
import { arrowWidth, drawArrow, shorten } from "../arrow.js";
import { createBitmap, pixelOf } from "../bitmap.js";
import { centreOf } from "../camera.js";
import {
  badge,
  cellRect,
  disc,
  eachVisibleCell,
  fillRounded,
  label,
  setFont,
  square,
} from "../scene.js";
import { drawGoal, robotRadius } from "./pieces.js";

// Arrows are drawn for this many of the last moves that lead to a cell.
const LONGEST_ROUTE = 400;

const drawOverview = createBitmap();

export const SMALLEST_NUMBERED_CELL = 15;

/** @type {(scene: Scene) => boolean} */
const hasRoomForNumbers = ({ cell, unit }) => cell >= SMALLEST_NUMBERED_CELL * unit;

/** @type {(scene: Scene) => number} */
const markSize = ({ cell, unit }) => Math.max(cell * 0.21, Math.min(cell * 0.37, 9 * unit));

/**
 * Tints the cells that `R` only passes over. Where numbers won't fit, resting cells are tiles too.
 * @param {Scene} scene
 */
export function drawReach(scene) {
  const { context, colours, state } = scene;
  const { trace, step } = state;
  if (!trace) return;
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

/** @type {(scene: Scene, move: { from: Cell, to: Cell }, colour: string, dashed?: boolean) => void} */
function drawMove(scene, { from, to }, colour, dashed) {
  const gap = Math.min(robotRadius(scene), scene.cell * 0.4) * 1.15;
  const segment = shorten({ from: centreOf(scene, from), to: centreOf(scene, to) }, gap, gap);
  drawArrow(scene, segment, colour, arrowWidth(scene) * 0.8, dashed);
}

/**
 * The slides from the current cell or, at the end, the way to the goal.
 * @param {Scene} scene
 */
export function drawSlides(scene) {
  const { state, grid, colours } = scene;
  const { trace } = state;
  if (!trace) return;
  const current = currentIndex(state);
  for (const move of state.slides) {
    const isNew = trace.parent[indexOf(grid, move.to)] === current;
    drawMove(scene, move, isNew ? colours.ink : colours.ruler, !isNew);
  }
  if (state.step < trace.order.length) return;
  if (trace.crossing) drawMove(scene, trace.crossing, colours.ink);
  let index = indexOf(grid, grid.goal);
  for (let count = 0; count < LONGEST_ROUTE && trace.parent[index] >= 0; count++) {
    const to = cellAt(grid, index);
    index = trace.parent[index];
    drawMove(scene, { from: cellAt(grid, index), to }, colours.arrows.R);
  }
}

/** @param {Scene} scene */
export function drawDistances(scene) {
  const { state, grid, colours, unit } = scene;
  const { trace, step } = state;
  if (!trace) return;
  const half = markSize(scene);
  const current = currentIndex(state);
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
    if (index === goal) return drawGoal(scene, String(trace.distance[index]));
    badge(scene, trace.distance[index], centre, half, colours.rested, rank < step);
  });
}

/**
 * Says at the goal why it is out of reach.
 * @param {Scene} scene
 */
export function drawVerdict(scene) {
  const { context, state, colours, unit, box } = scene;
  const { trace } = state;
  if (!trace || trace.verdict === "solvable" || state.step < trace.order.length) return;
  const goal = centreOf(scene, scene.grid.goal);
  if (goal.x < box.left || goal.x > box.right || goal.y < box.top || goal.y > box.bottom) return;
  const text = wordsOf(state).goalNote[trace.verdict];
  setFont(scene, 13 * unit, 600);
  const [width, height] = [context.measureText(text).width + 20 * unit, 26 * unit];
  const reach = robotRadius(scene) * 1.25 + 7 * unit + height / 2;
  const side = goal.y - reach - height / 2 < box.top ? 1 : -1;
  const x = Math.max(width / 2, Math.min(context.canvas.width - width / 2, goal.x));
  const y = goal.y + side * reach;
  const base = y - side * (height / 2 - unit);
  fillRounded(scene, [x - width / 2, y - height / 2, width, height], 7 * unit, colours.ink);
  context.beginPath();
  context.moveTo(goal.x - 7 * unit, base);
  context.lineTo(goal.x + 7 * unit, base);
  context.lineTo(goal.x, base - side * 7 * unit);
  context.fill();
  label(scene, text, { x, y }, 13 * unit, colours.floor, 600);
}
