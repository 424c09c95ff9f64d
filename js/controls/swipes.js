// What a press on the board means in a game.

/** @import { Direction, Robot } from "../types.js" */
/** @import { Point } from "../drawing/camera.js" */
/** @import { View } from "../drawing/view.js" */
import { apart } from "../drawing/arrow.js";
import { centreOf } from "../drawing/camera.js";
import { listRobots } from "../drawing/grid.js";

const SWIPE_PIXELS = 24;
const REACH_PIXELS = { finger: 28, mouse: 14 };

/** @type {(from: Point, to: Point) => Direction | undefined} */
export function swipeDirection(from, to) {
  if (apart(from, to) < SWIPE_PIXELS) return;
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/** @type {(view: Pick<View, "frame" | "robots">, point: Point, isFinger: boolean) => Robot | undefined} */
export function robotNear({ frame, robots }, point, isFinger) {
  const reach = Math.max(frame.cell * 0.7, REACH_PIXELS[isFinger ? "finger" : "mouse"]);
  return listRobots(robots)
    .map(([robot, cell]) => ({ robot, distance: apart(point, centreOf(frame, cell)) }))
    .filter(({ distance }) => distance < reach)
    .sort((a, b) => a.distance - b.distance)[0]?.robot;
}

/**
 * A press chooses the robot under it, and its release may slide the chosen one. A finger plays only
 * from a robot, since anywhere else it may be trying to scroll.
 * @param {Pick<View, "frame" | "robots">} view
 * @param {Point} start
 * @param {boolean} isFinger
 * @param {{ select: (robot: Robot) => unknown, slide: (direction: Direction) => unknown }} game
 * @returns {{ end: (at: Point) => void } | undefined}
 */
export function swipe(view, start, isFinger, game) {
  const robot = robotNear(view, start, isFinger);
  if (robot) game.select(robot);
  else if (isFinger) return;
  return {
    end(at) {
      const direction = swipeDirection(start, at);
      if (direction) game.slide(direction);
    },
  };
}
