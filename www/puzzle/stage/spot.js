// What a click in Edit would fill or empty.

/** @import { Scene } from "./depict.js" */
import { WALL_DOWN, WALL_RIGHT } from "../../../js/drawing/grid.js";
import { drawWall } from "../../../js/drawing/layers/terrain.js";
import { cellRect } from "../../../js/drawing/scene.js";

/** @param {Scene} scene */
export function drawSpot(scene) {
  const { view, colours, cell } = scene;
  if (!view.spot) return;
  const { row, col, flag } = view.spot;
  if (flag & (WALL_RIGHT | WALL_DOWN)) drawWall(scene, row, col, flag, `${colours.path}a0`);
  else scene.pen.rect(cellRect(scene, row, col, cell * 0.07), `${colours.path}38`, cell * 0.14);
}
