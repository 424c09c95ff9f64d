/** @import { State } from "../state/state.js" */
import { draw } from "./draw.js";
import { PALETTES } from "./palette.js";

/**
 * The whole board, as the current mode shows it, as a PNG.
 * @param {State} state
 * @returns {Promise<Blob | null>}
 */
export function toPicture(state) {
  const { grid } = state;
  const [unit, margin] = [2, 24];
  const cell = Math.min(96, 1500 / Math.max(grid.height, grid.width));
  const viewport = { height: grid.height * cell + 30, width: grid.width * cell + 40 };
  const [board, picture] = [0, margin].map((extra) => {
    const canvas = document.createElement("canvas");
    canvas.height = viewport.height * unit + 2 * extra;
    canvas.width = viewport.width * unit + 2 * extra;
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  });
  const still = { camera: null, motion: null, cursor: null, pointedSpot: null, pointedMove: null };
  draw(board, { ...state, ...still, viewport }, unit, 0);
  picture.fillStyle = PALETTES[state.theme].page;
  picture.fillRect(0, 0, picture.canvas.width, picture.canvas.height);
  picture.drawImage(board.canvas, margin / 2, margin / 2);
  return new Promise((resolve) => picture.canvas.toBlob(resolve));
}
