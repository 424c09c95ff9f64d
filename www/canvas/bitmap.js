// One pixel a cell, for views with too many cells to draw singly. It is cut into tiles, because a
// board can be wider than any canvas, and only the tiles in view are made.

/** @import { Scene } from "./scene.js" */
import { channelsOf } from "./palette.js";

const TILE = 512;

/**
 * A colour of the palette as a pixel of ImageData.
 * @param {string} colour
 */
export const pixelOf = (colour) => new Uint32Array(Uint8Array.of(...channelsOf(colour)).buffer)[0];

/** @type {(scene: Scene, top: number, left: number, pixelAt: (index: number) => number) => HTMLCanvasElement} */
function makeTile({ grid }, top, left, pixelAt) {
  const [height, width] = [Math.min(TILE, grid.height - top), Math.min(TILE, grid.width - left)];
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let row = 0; row < height; row++) {
    const start = (top + row) * grid.width + left;
    for (let col = 0; col < width; col++) pixels[row * width + col] = pixelAt(start + col);
  }
  const tile = Object.assign(document.createElement("canvas"), { height, width });
  tile.getContext("2d")?.putImageData(image, 0, 0);
  return tile;
}

/** Returns a function that draws the bitmap, and keeps its tiles until one of `inputs` changes. */
export function createBitmap() {
  /** @type {Map<string, HTMLCanvasElement>} */
  const tiles = new Map();
  /** @type {unknown[]} */
  let seen = [];

  /** @type {(scene: Scene, inputs: unknown[], pixelAt: (index: number) => number) => void} */
  return (scene, inputs, pixelAt) => {
    const { context, rows, cols, xOf, yOf } = scene;
    if (inputs.some((input, index) => input !== seen[index])) tiles.clear();
    seen = inputs;
    context.imageSmoothingEnabled = scene.cell < 2;
    for (let top = rows.start - (rows.start % TILE); top < rows.end; top += TILE) {
      for (let left = cols.start - (cols.start % TILE); left < cols.end; left += TILE) {
        const tile = tiles.get(`${top},${left}`) ?? makeTile(scene, top, left, pixelAt);
        tiles.set(`${top},${left}`, tile);
        const [x, y] = [xOf(left), yOf(top)];
        context.drawImage(tile, x, y, xOf(left + tile.width) - x, yOf(top + tile.height) - y);
      }
    }
  };
}
