// Keys and swipes. Every listener is on the element's own parts, so none outlives it.

/** @import { View } from "../drawing/view.js" */
/** @import { Model } from "./model.js" */
import { playKey, stepKey } from "../controls/keys.js";
import { robotNear, swipe } from "../controls/swipes.js";

/** @type {(root: HTMLElement, model: Model) => void} */
export function listenToKeys(root, model) {
  /** @param {KeyboardEvent} event */
  function actionFor(event) {
    const { grid, mode } = model.state;
    const { localName } = /** @type {Element} */ (event.target);
    const isOwnKey = localName === "input" || (localName === "button" && event.key === " ");
    if (!grid || mode === "still" || isOwnKey) return;
    if (mode === "play") return playKey(event, grid, model.game);
    const { step, moves } = model.playback.state;
    return stepKey(event, { step, last: moves.length }, model.playback);
  }

  root.addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** @type {(canvas: HTMLElement, model: Model, depict: () => View | null) => void} */
export function listenToSwipes(canvas, model, depict) {
  /** @type {ReturnType<typeof swipe>} */
  let stroke;
  const playedView = () => (model.state.mode === "play" ? depict() : null);

  /** @param {{ clientX: number, clientY: number }} press */
  function pointOf({ clientX, clientY }) {
    // A slide show, for one, scales what it holds.
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = canvas.offsetWidth / width;
    return { x: (clientX - left) * scale, y: (clientY - top) * scale };
  }

  canvas.addEventListener("pointerdown", (event) => {
    const view = event.isPrimary && event.button === 0 ? playedView() : null;
    const isFinger = event.pointerType === "touch";
    stroke = view ? swipe(view, pointOf(event), isFinger, model.game) : undefined;
    if (stroke) canvas.setPointerCapture(event.pointerId);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      if (type === "pointerup" && playedView()) stroke?.end(pointOf(event));
      stroke = undefined;
    });
  }

  // Only a finger that lands on a robot is kept from scrolling.
  canvas.addEventListener(
    "touchstart",
    (event) => {
      const view = event.touches.length === 1 && !model.game.state.solved && playedView();
      const isOnRobot = view && robotNear(view, pointOf(event.touches[0]), true);
      if (isOnRobot && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );
}
