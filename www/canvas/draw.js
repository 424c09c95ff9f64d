/** @import { View } from "./view.js" */
import { drawRim, drawRulers } from "./layers/border.js";
import { drawTheirDistances } from "./layers/comparison.js";
import { drawCursor, drawSpot } from "./layers/cursor.js";
import { drawFloors } from "./layers/floors.js";
import { drawGoal, drawGoalTile, drawRobots, drawStarts } from "./layers/pieces.js";
import { drawBlocked, drawHint, drawRoute } from "./layers/route.js";
import { drawDistances, drawReach, drawSlides, drawVerdict } from "./layers/search.js";
import { drawCoveredTargets, drawTargets } from "./layers/targets.js";
import { drawBlocks, drawFloor, drawLines, drawWalls } from "./layers/terrain.js";
import { createScene } from "./scene.js";

const GROUND = [
  drawFloor,
  drawReach,
  drawGoalTile,
  drawFloors,
  drawLines,
  drawTargets,
  drawBlocks,
  drawWalls,
];
const FIGURES = [
  drawStarts,
  drawRoute,
  drawSlides,
  drawGoal,
  drawDistances,
  drawHint,
  drawRobots,
  drawCoveredTargets,
  drawBlocked,
  drawVerdict,
  drawTheirDistances,
  drawSpot,
  drawCursor,
];

/**
 * @param {CanvasRenderingContext2D} context
 * @param {View} view
 * @param {number} unit Device pixels in a CSS pixel.
 * @param {number} now
 */
export function draw(context, view, unit, now) {
  const scene = createScene(context, view, unit, now);
  const { left, top, right, bottom } = scene.box;
  context.fillStyle = scene.colours.page;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  if (view.rulers) drawRulers(scene);
  drawRim(scene);

  context.save();
  context.clip();
  for (const layer of GROUND) layer(scene);
  context.restore();

  // On a whole board of tiny cells, a robot at the edge may overhang the rim.
  context.save();
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  if (view.zoomed) context.clip();
  for (const layer of FIGURES) layer(scene);
  context.restore();
}
