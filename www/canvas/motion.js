/** @import { Move } from "ricochet-robot" */
import { distanceOf } from "../board/grid.js";

/** @param {Move} move */
export function motionOf(move) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return null;
  const duration = Math.min(480, 130 + 70 * Math.sqrt(distanceOf(move)));
  return { move, start: performance.now(), duration };
}
