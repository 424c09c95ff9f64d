// Where the next edit will land.

/** @import { Scene } from "../scene.js" */
import { WALL_DOWN, WALL_RIGHT } from "../../board/grid.js";
import { cellRect, fillRounded } from "../scene.js";
import { drawWall, wallWidth } from "./terrain.js";

/** @param {Scene} scene */
export function drawSpot(scene) {
  const { view, colours, cell } = scene;
  if (!view.spot) return;
  const { row, col, flag } = view.spot;
  if (flag & (WALL_RIGHT | WALL_DOWN)) drawWall(scene, row, col, flag, `${colours.path}a0`);
  else fillRounded(scene, cellRect(scene, row, col, cell * 0.07), cell * 0.14, `${colours.path}38`);
}

/**
 * The cursor lies inside its cell's walls, or well outside them where the cell is too small.
 * @param {Scene} scene
 */
export function drawCursor(scene) {
  const { context, view, colours, cell, unit } = scene;
  if (!view.cursor) return;
  const width = Math.min(3 * unit, Math.max(2 * unit, cell * 0.06));
  const clear = wallWidth(scene) / 2 + width / 2 + unit;
  const inset = cell >= 14 * unit ? clear : -clear - unit;
  context.beginPath();
  context.roundRect(...cellRect(scene, view.cursor.row, view.cursor.col, inset), cell * 0.1);
  context.strokeStyle = colours.floor;
  context.lineWidth = width + 2 * unit;
  context.stroke();
  context.strokeStyle = colours.path;
  context.lineWidth = width;
  context.stroke();
}
