// One pixel a cell, for views with too many cells to draw singly. It is cut into tiles, because a
// board can be wider than any canvas, and only the tiles in view are made.

/** @import { Pen } from "./pen.js" */
/** @import { Scene } from "./scene.js" */

const TILE = 512;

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

/** @type {(context: CanvasRenderingContext2D) => NonNullable<Pen["bitmap"]>} */
export function createBitmaps(context) {
  /** @type {Map<string, { inputs: unknown[], tiles: Map<string, HTMLCanvasElement> }>} */
  const kept = new Map();

  return (scene, name, inputs, pixelAt) => {
    const { rows, cols, xOf, yOf } = scene;
    const old = kept.get(name);
    const isCurrent = old?.inputs.every((input, index) => input === inputs[index]);
    const tiles = old && isCurrent ? old.tiles : new Map();
    kept.set(name, { inputs, tiles });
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
