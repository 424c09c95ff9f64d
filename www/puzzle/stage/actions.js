// Zooming and panning.

/** @import { Cell } from "ricochet-robot" */
/** @import { Point, Size } from "../../../js/drawing/camera.js" */
import { centreOf, moveCamera } from "../../../js/drawing/camera.js";
import { state, update, watch } from "../../app/store.js";
import { frameIn } from "../derived.js";

export const ZOOM_STEP = 1.5;

/** @param {Size} viewport */
export const setViewport = (viewport) => update({ viewport });

/**
 * Scales the board about `from`, and carries that point to `to`.
 * @type {(factor: number, from: Point, to: Point) => void}
 */
export function moveView(factor, from, to) {
  update({ camera: moveCamera(state.grid, state.viewport, state.camera, factor, from, to) });
}

/** @param {number} factor */
export function zoom(factor) {
  const middle = { x: state.viewport.width / 2, y: state.viewport.height / 2 };
  moveView(factor, middle, middle);
}

export const fit = () => update({ camera: null });

/** @param {Cell} cell */
export function reveal(cell) {
  if (!state.camera) return;
  const frame = frameIn(state);
  const { x, y } = centreOf(frame, cell);
  const { left, top, right, bottom } = frame.window;
  const edge = frame.cell / 2 - 1;
  if (x > left + edge && x < right - edge && y > top + edge && y < bottom - edge) return;
  moveView(1, { x, y }, { x: (left + right) / 2, y: (top + bottom) / 2 });
}

export function followView() {
  watch(
    (s) => [s.origin, s.grid.height, s.grid.width],
    () => update({ camera: null, cursor: null, pointedSpot: null }),
  );
}
