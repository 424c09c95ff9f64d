/** @import { Point } from "./camera.js" */
/** @import { Scene } from "./scene.js" */

/** @typedef {{ from: Point, to: Point }} Segment */

/** @type {(segment: Segment) => number} */
export const lengthOf = ({ from, to }) => Math.hypot(to.x - from.x, to.y - from.y);

/** @type {(segment: Segment, distance: number) => Point} */
export function along(segment, distance) {
  const { from, to } = segment;
  const share = distance / lengthOf(segment);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * Cuts a little off each end, but never most of the segment.
 * @type {(segment: Segment, start: number, end: number) => Segment}
 */
export function shorten(segment, start, end) {
  const length = lengthOf(segment);
  const scale = Math.min(1, (0.72 * length) / (start + end));
  return { from: along(segment, start * scale), to: along(segment, length - end * scale) };
}

/** @type {(scene: Scene) => number} */
export const arrowWidth = ({ cell, unit }) => Math.max(1.6 * unit, Math.min(cell * 0.06, 5 * unit));

/** @type {(width: number) => number} */
export const headLength = (width) => width * 3.2;

/**
 * An outline in the floor's colour keeps crossing arrows apart.
 * @type {(scene: Scene, segment: Segment, colour: string, width: number, dashed?: boolean) => void}
 */
export function drawArrow({ context, colours }, segment, colour, width, dashed = false) {
  const { from, to } = segment;
  const head = Math.min(headLength(width), lengthOf(segment) * 0.9);
  const neck = along(segment, lengthOf(segment) - head);
  const wing = { x: (to.y - neck.y) * 0.58, y: (neck.x - to.x) * 0.58 };
  context.lineCap = "round";
  context.lineJoin = "round";
  for (const outline of lengthOf(segment) > 3 * width ? [width * 0.7, 0] : [0]) {
    context.strokeStyle = context.fillStyle = outline ? colours.floor : colour;
    context.lineWidth = width + outline;
    context.setLineDash(dashed ? [width * 0.8, width * 2.2] : []);
    context.beginPath();
    context.moveTo(from.x, from.y);
    context.lineTo(neck.x, neck.y);
    context.stroke();
    context.setLineDash([]);
    context.lineWidth = width * 0.35 + outline;
    context.beginPath();
    context.moveTo(to.x, to.y);
    context.lineTo(neck.x + wing.x, neck.y + wing.y);
    context.lineTo(neck.x - wing.x, neck.y - wing.y);
    context.closePath();
    context.fill();
    context.stroke();
  }
}
