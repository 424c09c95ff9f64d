// The keyboard's cell, as a layer of the drawing.

import { wallWidth } from "../../js/drawing/layers/terrain.js";
/** @import { Cell } from "ricochet-robot" */
/** @import { Scene } from "../../js/drawing/scene.js" */
import { cellRect } from "../../js/drawing/scene.js";

/**
 * The cursor lies inside its cell's walls, or well outside them where the cell is too small.
 * @param {Scene & { view: { cursor?: Cell | null } }} scene
 */
export function drawCursor(scene) {
  const { pen, view, colours, cell, unit } = scene;
  if (!view.cursor) return;
  const width = Math.min(3 * unit, Math.max(2 * unit, cell * 0.06));
  const clear = wallWidth(scene) / 2 + width / 2 + unit;
  const inset = cell >= 14 * unit ? clear : -clear - unit;
  const rect = cellRect(scene, view.cursor.row, view.cursor.col, inset);
  pen.outline(rect, colours.floor, width + 2 * unit, cell * 0.1);
  pen.outline(rect, colours.path, width, cell * 0.1);
}
