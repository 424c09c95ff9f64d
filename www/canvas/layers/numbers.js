// The arrows' numbers, placed so that they cover neither each other nor a piece.

/** @import { Cell } from "ricochet-robot" */
/** @import { Point } from "../camera.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Arrow } from "./route.js" */
import { along, arrowWidth, headLength, lengthOf } from "../arrow.js";
import { centreOf } from "../camera.js";
import { badge } from "../scene.js";
import { robotRadius } from "./pieces.js";

/** @typedef {Point & { radius: number }} Disc */

/**
 * Places for an arrow's number, the best first: on its shaft if that is long enough, then beside it.
 * @type {(scene: Scene, arrow: Arrow, radius: number) => Point[]}
 */
function spotsFor(scene, arrow, radius) {
  const length = lengthOf(arrow);
  const last = length - headLength(arrowWidth(scene)) - radius;
  const shares = last < radius * 0.4 ? [] : [0.5, 0.3, 0.7, 0.15, 0.85];
  const onShaft = shares.map((share) => along(arrow, Math.min(length * share, last)));
  const { x, y } = along(arrow, length / 2);
  const beside = [-1.7 * radius, 1.7 * radius].map((shift) =>
    arrow.from.y === arrow.to.y ? { x, y: y + shift } : { x: x + shift, y },
  );
  const { left, top, right, bottom } = scene.box;
  const isInside = (/** @type {Point} */ p) =>
    Math.min(p.x - left, right - p.x, p.y - top, bottom - p.y) > radius;
  return [...onShaft, ...beside.filter(isInside), { x, y }];
}

/**
 * The first spot that is clear of every taken disc, or else the clearest.
 * @type {(spots: Point[], radius: number, taken: Disc[]) => Disc & { room: number }}
 */
function clearest(spots, radius, taken) {
  let best = { ...spots[0], radius, room: Number.NEGATIVE_INFINITY };
  for (const { x, y } of spots) {
    const room = Math.min(...taken.map((p) => Math.hypot(p.x - x, p.y - y) - p.radius - radius));
    if (room > best.room) best = { x, y, radius, room };
    if (room > 0) break;
  }
  return best;
}

/** @type {(scene: Scene, arrows: Arrow[], pieces: Cell[], highlighted: number) => void} */
export function drawNumbers(scene, arrows, pieces, highlighted) {
  const { cell, unit, colours } = scene;
  const radius = Math.min(5.5 * unit + cell * 0.1, 14 * unit);
  const taken = pieces.map((at) => ({ ...centreOf(scene, at), radius: robotRadius(scene) }));
  // Where cells are tiny, numbers on the short arrows would bury the route.
  const numbered = arrows.filter(
    (arrow) => cell >= 12 * unit || lengthOf(arrow) > 4 * radius || arrow.number === highlighted,
  );
  const badges = numbered.map((arrow) => {
    const spot = clearest(spotsFor(scene, arrow, radius), radius, taken);
    const fits = spot.room > -radius / 2;
    if (fits) taken.push(spot);
    return { ...arrow, spot, fits };
  });
  for (const { number, spot, colour, fits } of badges) {
    if (fits || cell >= 20 * unit) badge(scene, number, spot, radius * 0.95, colour, false);
  }
  const chosen = badges.find(({ number }) => number === highlighted);
  if (chosen) badge(scene, highlighted, chosen.spot, radius * 1.15, colours.ink, true);
}
