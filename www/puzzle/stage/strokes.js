// What a press on the board means in each mode.

import { swipe } from "../../../js/controls/swipes.js";
import { state } from "../../app/store.js";
import { trackPointers } from "../../controls/pointer.js";
/** @import { Point } from "../../../js/drawing/camera.js" */
/** @import { Stroke } from "../../controls/pointer.js" */
import { pointAtSpot } from "../edit/actions.js";
import { draw, isOnBoard, pieceNear, spotUnder } from "../edit/drawing.js";
import { canFill, isWall } from "../edit/edits.js";
import { game } from "../game.js";
import { moveView } from "./actions.js";
import { depict } from "./depict.js";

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

const isDrawing = () => state.mode === "edit" && state.tool !== "pan";

/** @type {(canvas: HTMLCanvasElement, panel: Element) => void} */
export function listenToPointers(canvas, panel) {
  trackPointers(canvas, {
    transform: moveView,
    press(point, event) {
      const move = scroll(point, event, panel);
      if (event.button === 1 || event.shiftKey || !isOnBoard(point)) return { move };
      if (state.mode === "play")
        return swipe(depict(state), point, event.pointerType === "touch", game) ?? { move };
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
