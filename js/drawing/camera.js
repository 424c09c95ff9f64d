// Where the board lies on the canvas. Lengths are in CSS pixels.

/** @import { Cell } from "../types.js" */

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ height: number, width: number }} Size */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

/**
 * `cell` is a cell's side. `row` and `col`, which have fractions, are at the window's centre.
 * @typedef {{ cell: number, row: number, col: number }} Camera
 */

/**
 * `x` and `y` are the board's top left corner. The window is the canvas less the rulers.
 * @typedef {Point & { cell: number, window: Box }} Frame
 */

export const LARGEST_FITTED_CELL = 112;
const LARGEST_CELL = 160;
// Room for the rim, and for a robot that overhangs a tiny cell.
const RIM = 8;

/** @type {(board: Size, viewport: Size) => Box} */
function windowOf(board, viewport) {
  const [left, top] = [10 + 7 * String(board.height).length, 22];
  const right = Math.max(left + 1, viewport.width - RIM);
  return { left, top, right, bottom: Math.max(top + 1, viewport.height - RIM) };
}

/**
 * The canvas on which a board fits with cells of this size.
 * @type {(board: Size, cell: number) => Size}
 */
export function viewportFor(board, cell) {
  const { left, top } = windowOf(board, { height: 0, width: 0 });
  return { height: top + board.height * cell + RIM, width: left + board.width * cell + RIM };
}

/**
 * The whole board with cells of this size, on the canvas that `viewportFor` gives.
 * @type {(board: Size, cell: number) => Frame}
 */
export function wholeFrame(board, cell) {
  const window = windowOf(board, viewportFor(board, cell));
  return { x: window.left, y: window.top, cell, window };
}

/** @type {(board: Size, window: Box) => number} */
const fittedCell = (board, { left, top, right, bottom }) =>
  Math.min(LARGEST_FITTED_CELL, (right - left) / board.width, (bottom - top) / board.height);

/**
 * However it is moved, the board covers the place where it lies when fitted.
 * @type {(middle: number, fitted: number, length: number, focus: number) => number}
 */
const origin = (middle, fitted, length, focus) =>
  middle - Math.max(fitted / 2, Math.min(length - fitted / 2, focus));

/** @type {(board: Size, viewport: Size, camera: Camera | null) => Frame} */
export function frameOf(board, viewport, camera) {
  const { height, width } = board;
  const window = windowOf(board, viewport);
  const fitted = fittedCell(board, window);
  const { row = 0, col = 0 } = camera ?? {};
  const cell = Math.max(camera?.cell ?? 0, fitted);
  return {
    x: origin((window.left + window.right) / 2, width * fitted, width * cell, col * cell),
    y: origin((window.top + window.bottom) / 2, height * fitted, height * cell, row * cell),
    cell,
    window,
  };
}

/**
 * The camera that scales the board by `factor` about `from`, and carries that point to `to`.
 * @type {(board: Size, viewport: Size, camera: Camera | null, factor: number, from: Point, to: Point) => Camera | null}
 */
export function moveCamera(board, viewport, camera, factor, from, to) {
  const frame = frameOf(board, viewport, camera);
  const { left, top, right, bottom } = frame.window;
  const cell = Math.min(LARGEST_CELL, frame.cell * factor);
  if (cell <= fittedCell(board, frame.window) * 1.001) return null;
  const held = placeAt(frame, from);
  return {
    cell,
    row: held.row + ((top + bottom) / 2 - to.y) / cell,
    col: held.col + ((left + right) / 2 - to.x) / cell,
  };
}

/**
 * The row and column under a point, with fractions.
 * @type {(frame: Point & { cell: number }, point: Point) => Cell}
 */
export const placeAt = ({ x, y, cell }, point) => ({
  row: (point.y - y) / cell,
  col: (point.x - x) / cell,
});

/** @type {(frame: Point & { cell: number }, cell: Cell) => Point} */
export const centreOf = ({ x, y, cell }, { row, col }) => ({
  x: x + (col + 0.5) * cell,
  y: y + (row + 0.5) * cell,
});
