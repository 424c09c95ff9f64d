// A second distance map, such as the one that a visitor's code builds, beside the true one.

/** @import { Scene } from "../scene.js" */
import { centreOf } from "../camera.js";
import { badge, eachVisibleCell } from "../scene.js";
import { hasRoomForNumbers } from "./search.js";

/**
 * A tag in each cell's corner: solid where the maps differ, and outlined where they agree. Cells
 * that neither map reaches get none.
 * @param {Scene} scene
 */
export function drawTheirDistances(scene) {
  const { view, colours, cell, unit } = scene;
  const { trace, theirs } = view.search ?? {};
  if (!trace || !theirs || !hasRoomForNumbers(scene)) return;
  const half = Math.max(cell * 0.14, 6 * unit);
  const shift = cell * 0.47 - half;
  eachVisibleCell(scene, (index, row, col) => {
    const distance = theirs[index];
    const differs = distance !== trace.distance[index];
    if (distance === null || (distance === -1 && !differs)) return;
    const { x, y } = centreOf(scene, { row, col });
    const colour = differs ? colours.wrong : colours.ruler;
    const corner = { x: x + shift, y: y + shift };
    badge(scene, distance, corner, half, colour, differs);
  });
}
