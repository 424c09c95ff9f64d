/** @import { View } from "./view.js" */
import { frameOf } from "./camera.js";
import { draw } from "./draw.js";
import { PALETTES } from "./palette.js";

/**
 * The whole board, at rest and without the cursor, as a PNG.
 * @param {View} view
 * @returns {Promise<Blob | null>}
 */
export function toPicture(view) {
  const { grid } = view;
  const [unit, margin] = [2, 24];
  const cell = Math.min(96, 1500 / Math.max(grid.height, grid.width));
  const viewport = { height: grid.height * cell + 30, width: grid.width * cell + 40 };
  const [board, picture] = [0, margin].map((extra) => {
    const canvas = document.createElement("canvas");
    canvas.height = viewport.height * unit + 2 * extra;
    canvas.width = viewport.width * unit + 2 * extra;
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  });
  const still = { zoomed: false, motion: null, cursor: null, spot: null, blocked: null };
  draw(board, { ...view, ...still, frame: frameOf(grid, viewport, null) }, unit, 0);
  picture.fillStyle = PALETTES[view.theme].page;
  picture.fillRect(0, 0, picture.canvas.width, picture.canvas.height);
  picture.drawImage(board.canvas, margin / 2, margin / 2);
  return new Promise((resolve) => picture.canvas.toBlob(resolve));
}
