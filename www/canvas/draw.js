/** @import { State } from "../state/state.js" */
import { movesOf, shownMoves } from "../state/derived.js";
import { drawRim, drawRulers } from "./layers/border.js";
import { drawCursor } from "./layers/cursor.js";
import { drawGoal, drawGoalTile, drawRobots, drawStarts } from "./layers/pieces.js";
import { drawHint, drawRoute } from "./layers/route.js";
import { drawDistances, drawReach, drawSlides, drawVerdict } from "./layers/search.js";
import { drawBlocks, drawFloor, drawLines, drawWalls } from "./layers/terrain.js";
import { createScene } from "./scene.js";

const GROUND = [drawFloor, drawReach, drawGoalTile, drawLines, drawBlocks, drawWalls];
const FIGURES = [
  drawStarts,
  drawRoute,
  drawSlides,
  drawGoal,
  drawDistances,
  drawHint,
  drawRobots,
  drawCursor,
];

/**
 * The picture stays the same for as long as these do.
 * @param {State} s
 */
export const drawnParts = (s) =>
  [
    [s.grid, s.mode, s.theme, s.language, s.viewport, s.camera],
    [shownMoves(s), s.step, s.pointedMove, s.motion, s.cursor, s.pointedSpot],
    [s.played, s.selected, s.hintLevel, movesOf(s.outlook), s.trace, s.slides],
  ].flat();

/**
 * @param {CanvasRenderingContext2D} context
 * @param {State} state
 * @param {number} unit Device pixels in a CSS pixel.
 * @param {number} now
 */
export function draw(context, state, unit, now) {
  const scene = createScene(context, state, unit, now);
  const { left, top, right, bottom } = scene.box;
  context.fillStyle = scene.colours.page;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  drawRulers(scene);
  drawRim(scene);

  context.save();
  context.clip();
  for (const layer of GROUND) layer(scene);
  context.restore();

  // On a whole board of tiny cells, a robot at the edge may overhang the rim.
  context.save();
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  if (state.camera) context.clip();
  for (const layer of FIGURES) layer(scene);
  context.restore();

  drawVerdict(scene);
}
