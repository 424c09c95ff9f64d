// Where the game's board lies on a canvas. It has no rulers, so that a phone's cells are larger.

/** @import { Frame, Size } from "../../js/drawing/camera.js" */

export const CELLS = 16;
const RIM = 3;

/** @type {(size: Size) => Frame} */
export function frameFor({ height, width }) {
  const side = Math.min(height, width) - 2 * RIM;
  const [x, y] = [(width - side) / 2, (height - side) / 2];
  return {
    x,
    y,
    cell: side / CELLS,
    window: { left: x, top: y, right: x + side, bottom: y + side },
  };
}

/**
 * Shows one quarter of the board, counted clockwise from the top left.
 * @type {(size: Size, corner: number) => Frame}
 */
export function cornerFrame(size, corner) {
  const { x, y, cell, window } = frameFor(size);
  const [isRight, isLow] = [corner === 1 || corner === 2, corner >= 2];
  const half = CELLS * cell;
  return { x: isRight ? x - half : x, y: isLow ? y - half : y, cell: 2 * cell, window };
}
