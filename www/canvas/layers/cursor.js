// Where the next edit will land.

/** @import { Scene } from "../scene.js" */
import { BLOCK } from "../../board/grid.js";
import { cellRect, fillRounded } from "../scene.js";
import { drawWall } from "./terrain.js";

/** @param {Scene} scene */
export function drawCursor(scene) {
  const { context, state, colours, cell, unit } = scene;
  if (state.mode !== "edit") return;
  if (state.pointedSpot) {
    const { row, col, flag } = state.pointedSpot;
    if (flag !== BLOCK) drawWall(scene, row, col, flag, `${colours.path}a0`);
    else
      fillRounded(scene, cellRect(scene, row, col, cell * 0.07), cell * 0.14, `${colours.path}38`);
  }
  if (!state.cursor) return;
  context.beginPath();
  context.roundRect(...cellRect(scene, state.cursor.row, state.cursor.col), cell * 0.12);
  context.strokeStyle = colours.floor;
  context.lineWidth = 6 * unit;
  context.stroke();
  context.strokeStyle = colours.path;
  context.lineWidth = 3 * unit;
  context.stroke();
}
