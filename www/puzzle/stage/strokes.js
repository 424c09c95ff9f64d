// What a press on the board means in each mode.

import { state } from "../../app/store.js";
import { listRobots } from "../../board/grid.js";
import { centreOf } from "../../canvas/camera.js";
import { apart, swipeDirection, trackPointers } from "../../controls/pointer.js";
import { frameIn, shownRobots } from "../derived.js";
/** @import { Point } from "../../canvas/camera.js" */
/** @import { Stroke } from "../../controls/pointer.js" */
import { pointAtSpot } from "../edit/actions.js";
import { draw, isOnBoard, pieceNear, spotUnder } from "../edit/drawing.js";
import { canFill, isWall } from "../edit/edits.js";
import { selectRobot, slide } from "../play/actions.js";
import { moveView } from "./actions.js";

const ROBOT_REACH_PIXELS = { finger: 28, mouse: 14 };

/**
 * Moves a zoomed board. On a whole one, a finger scrolls the panel, as it would a page.
 * @type {(start: Point, press: PointerEvent, panel: Element) => Required<Stroke>["move"]}
 */
function scroll(start, press, panel) {
  let [last, lastY] = [start, press.clientY];
  return (point, { clientY }) => {
    if (state.camera) moveView(1, last, point);
    else if (press.pointerType === "touch") panel.scrollBy(0, lastY - clientY);
    [last, lastY] = [point, clientY];
  };
}

/** @type {(point: Point, isFinger: boolean) => import("ricochet-robot").Robot | undefined} */
function robotNear(point, isFinger) {
  const frame = frameIn(state);
  const [nearest] = listRobots(shownRobots(state))
    .map(([robot, cell]) => ({ robot, distance: apart(point, centreOf(frame, cell)) }))
    .sort((a, b) => a.distance - b.distance);
  const reach = Math.max(frame.cell * 0.7, ROBOT_REACH_PIXELS[isFinger ? "finger" : "mouse"]);
  return nearest.distance < reach ? nearest.robot : undefined;
}

/**
 * A finger plays only from a robot, since anywhere else it may be trying to scroll.
 * @type {(start: Point, isFinger: boolean) => Stroke | undefined}
 */
function swipe(start, isFinger) {
  const robot = robotNear(start, isFinger);
  if (robot) selectRobot(robot);
  else if (isFinger) return;
  return {
    end(at) {
      const direction = swipeDirection(start, at);
      if (direction) slide(direction);
    },
  };
}

const isDrawing = () => state.mode === "edit" && state.tool !== "pan";

/** @type {(canvas: HTMLCanvasElement, panel: Element) => void} */
export function listenToPointers(canvas, panel) {
  trackPointers(canvas, {
    transform: moveView,
    press(point, event) {
      const move = scroll(point, event, panel);
      if (event.button === 1 || event.shiftKey || !isOnBoard(point)) return { move };
      if (state.mode === "play") return swipe(point, event.pointerType === "touch") ?? { move };
      return isDrawing() ? draw(point, event, move) : { move };
    },
    hover(point) {
      const spot = point && isDrawing() && isOnBoard(point) ? spotUnder(point, false) : null;
      const holds = point && spot && pieceNear(point, false);
      canvas.style.cursor = holds ? "grab" : "";
      pointAtSpot(spot && (!holds || isWall(spot)) && canFill(state.grid, spot) ? spot : null);
    },
  });
}
