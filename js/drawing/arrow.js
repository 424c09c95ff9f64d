// An arrow follows a way: straight legs from point to point.

/** @import { Point } from "./camera.js" */
/** @import { Scene } from "./scene.js" */

/** @typedef {Point[]} Way */

/** @type {(a: Point, b: Point) => number} */
export const apart = (a, b) => Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);

/** @type {(way: Way) => number} */
export const lengthOf = (way) => way.slice(1).reduce((sum, to, i) => sum + apart(way[i], to), 0);

/**
 * The first part of a way. Past the end, its last leg goes on.
 * @type {(way: Way, distance: number) => Way}
 */
function upTo(way, distance) {
  let [leg, left] = [0, distance];
  for (; leg < way.length - 2 && left > apart(way[leg], way[leg + 1]); leg++) {
    left -= apart(way[leg], way[leg + 1]);
  }
  const [from, to] = [way[leg], way[leg + 1]];
  const share = left / apart(from, to);
  const end = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  return [...way.slice(0, leg + 1), end];
}

/** @type {(way: Way) => Point} */
const endOf = (way) => way[way.length - 1];

/** @type {(way: Way, distance: number) => Point} */
export const along = (way, distance) => endOf(upTo(way, distance));

/**
 * Cuts a little off each end, but never most of the way.
 * @type {(way: Way, start: number, end: number) => Way}
 */
export function shorten(way, start, end) {
  const length = lengthOf(way);
  const scale = Math.min(1, (0.72 * length) / (start + end));
  const backwards = upTo(way, length - end * scale).reverse();
  return upTo(backwards, length - (start + end) * scale).reverse();
}

/** @type {(scene: Scene) => number} */
export const arrowWidth = ({ cell, unit }) => Math.max(1.6 * unit, Math.min(cell * 0.06, 5 * unit));

/** @type {(width: number) => number} */
export const headLength = (width) => width * 3.2;

/**
 * An outline in the floor's colour keeps crossing arrows apart.
 * @type {(scene: Scene, way: Way, colour: string, width: number, dashed?: boolean) => void}
 */
export function drawArrow({ pen, colours }, way, colour, width, dashed = false) {
  const length = lengthOf(way);
  const shaft = upTo(way, length - Math.min(headLength(width), lengthOf(way.slice(-2)) * 0.9));
  const [neck, tip] = [endOf(shaft), endOf(way)];
  const wing = { x: (tip.y - neck.y) * 0.58, y: (neck.x - tip.x) * 0.58 };
  const head = [
    tip,
    ...[1, -1].map((side) => ({ x: neck.x + side * wing.x, y: neck.y + side * wing.y })),
  ];
  for (const outline of length > 3 * width ? [width * 0.7, 0] : [0]) {
    const ink = outline ? colours.floor : colour;
    pen.line(shaft, ink, width + outline, dashed ? [width * 0.8, width * 2.2] : []);
    pen.polygon(head, ink, ink, width * 0.35 + outline);
  }
}
