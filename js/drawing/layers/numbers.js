// The arrows' numbers, placed so that they cover neither each other, an arrowhead nor a piece.

/** @import { Cell } from "../../types.js" */
/** @import { Point } from "../camera.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Arrow } from "./route.js" */
import { along, headLength, lengthOf } from "../arrow.js";
import { centreOf } from "../camera.js";
import { badge } from "../scene.js";
import { robotRadius } from "./pieces.js";

/** @typedef {Point & { radius: number }} Disc */

/** @type {(arrow: Arrow) => Disc} */
function headOf({ way, width }) {
  const radius = headLength(width) / 2;
  return { ...along(way, lengthOf(way) - radius), radius };
}

/**
 * Places for an arrow's number, the best first: on its shaft if that is long enough, then beside
 * it. None is on its head.
 * @type {(scene: Scene, arrow: Arrow, radius: number) => Point[]}
 */
function spotsFor(scene, { way, width }, radius) {
  const length = lengthOf(way);
  const last = length - headLength(width) - radius * 1.1;
  const shares = last < radius * 0.4 ? [] : [0.5, 0.3, 0.7, 0.15, 0.85];
  const onShaft = shares.map((share) => along(way, Math.min(length * share, last)));
  const { x, y } = along(way, lengthOf(way.slice(0, 2)) / 2);
  const gap = radius + headLength(width) * 0.7;
  const beside = [-gap, gap].map((shift) =>
    way[0].y === way[1].y ? { x, y: y + shift } : { x: x + shift, y },
  );
  const { left, top, right, bottom } = scene.box;
  const inside = beside.filter(
    (p) => Math.min(p.x - left, right - p.x, p.y - top, bottom - p.y) > radius,
  );
  return [...onShaft, ...(inside.length > 0 ? inside : beside)];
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

/** @type {(scene: Scene, arrows: Arrow[], chosen: Arrow | undefined, pieces: Cell[]) => void} */
export function drawNumbers(scene, arrows, chosen, pieces) {
  const { cell, unit } = scene;
  const radius = Math.min(5.5 * unit + cell * 0.1, 14 * unit);
  const taken = pieces.map((at) => ({ ...centreOf(scene, at), radius: robotRadius(scene) }));
  taken.push(...(chosen ? [chosen] : arrows).map(headOf));
  const chosenSpot = chosen && clearest(spotsFor(scene, chosen, radius * 1.1), radius, taken);
  if (chosenSpot) taken.push(chosenSpot);
  for (const arrow of arrows) {
    // Where cells are tiny, numbers on the short arrows would bury the route.
    if (cell < 12 * unit && lengthOf(arrow.way) <= 4 * radius) continue;
    const spot = clearest(spotsFor(scene, arrow, radius), radius, taken);
    const fits = spot.room > -radius / 2;
    if (fits) taken.push(spot);
    if (fits || cell >= 20 * unit) {
      badge(scene, arrow.number, spot, radius * 0.95, arrow.colour, false);
    }
  }
  if (chosenSpot) badge(scene, chosen.number, chosenSpot, radius * 1.1, chosen.colour, true);
}
