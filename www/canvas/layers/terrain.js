// The parts of a board that stay put.

/** @import { Scene } from "../scene.js" */
import { BLOCK, FLOOR, WALL_DOWN, WALL_RIGHT } from "../../board/grid.js";
import { createBitmap, pixelOf } from "../bitmap.js";
import { cellRect, eachVisibleCell, fillRounded } from "../scene.js";
import { floorColour } from "./floors.js";

/** @param {Scene} scene */
export function drawFloor({ context, box, colours }) {
  context.fillStyle = colours.floor;
  context.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
}

/** @param {Scene} scene */
export function drawLines({ context, box, colours, rows, cols, xOf, yOf, cell, unit, detailed }) {
  if (!detailed || cell < 5 * unit) return;
  const width = cell < 14 * unit ? 1 : Math.round(unit);
  context.fillStyle = colours.line;
  for (let row = rows.start + 1; row < rows.end; row++) {
    context.fillRect(box.left, yOf(row) - (width >> 1), box.right - box.left, width);
  }
  for (let col = cols.start + 1; col < cols.end; col++) {
    context.fillRect(xOf(col) - (width >> 1), box.top, width, box.bottom - box.top);
  }
}

const drawOverview = createBitmap();

/**
 * Blocks, walls and floors alike, at one pixel a cell.
 * @param {Scene} scene
 */
function drawTerrainOverview(scene) {
  const { grid, colours } = scene;
  const pixels = Uint32Array.from({ length: 256 }, (_, cell) => {
    const colour = cell & BLOCK ? colours.block : floorColour(colours, cell & FLOOR);
    return cell && pixelOf(colour ?? colours.faint);
  });
  drawOverview(scene, [grid.cells, colours], (index) => pixels[grid.cells[index]]);
}

/** @param {Scene} scene */
export function drawBlocks(scene) {
  const { context, grid, colours, cell, unit } = scene;
  if (!scene.detailed) return drawTerrainOverview(scene);
  const [inset, depth, radius] = [0.07, 0.06, 0.14].map((share) => Math.round(cell * share));
  context.fillStyle = colours.block;
  eachVisibleCell(scene, (index, row, col) => {
    if (!(grid.cells[index] & BLOCK)) return;
    if (cell < 20 * unit) return context.fillRect(...cellRect(scene, row, col));
    const [x, y, width, height] = cellRect(scene, row, col, inset);
    fillRounded(scene, [x, y + depth, width, height - depth], radius, colours.blockSide);
    fillRounded(scene, [x, y, width, height - depth], radius, colours.block);
  });
}

/** @type {(scene: Scene) => number} */
export const wallWidth = ({ cell, unit }) =>
  Math.max(1, Math.round(Math.min(cell * 0.14 + 0.6, 9 * unit)));

/** @type {(scene: Scene, row: number, col: number, flag: number, colour: string) => void} */
export function drawWall(scene, row, col, flag, colour) {
  const width = wallWidth(scene);
  const [x, y, across, down] = cellRect(scene, row, col);
  const half = width >> 1;
  /** @type {[number, number, number, number]} */
  const rect =
    flag === WALL_RIGHT
      ? [x + across - half, y - half, width, down + width]
      : [x - half, y + down - half, across + width, width];
  if (width > 3 * scene.unit) return fillRounded(scene, rect, width / 2, colour);
  scene.context.fillStyle = colour;
  scene.context.fillRect(...rect);
}

/** @param {Scene} scene */
export function drawWalls(scene) {
  if (!scene.detailed) return;
  const { grid, colours } = scene;
  eachVisibleCell(scene, (index, row, col) => {
    if (grid.cells[index] & WALL_RIGHT) drawWall(scene, row, col, WALL_RIGHT, colours.wall);
    if (grid.cells[index] & WALL_DOWN) drawWall(scene, row, col, WALL_DOWN, colours.wall);
  });
}
