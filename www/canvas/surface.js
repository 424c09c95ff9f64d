// Keeps a canvas the size of its box in device pixels, and redraws it at most once a frame.

import { state, update, watch } from "../state/store.js";
import { draw, drawnParts } from "./draw.js";

/** @param {HTMLCanvasElement} canvas */
export function followCanvas(canvas) {
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { alpha: false })
  );
  let requested = false;

  function paint() {
    const { viewport, motion } = state;
    if (viewport.width === 0) return;
    const now = performance.now();
    const width = Math.round(viewport.width * devicePixelRatio);
    const height = Math.round(viewport.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    draw(context, state, devicePixelRatio, now);
    if (motion && now < motion.start + motion.duration) request();
  }

  function request() {
    if (requested) return;
    requested = true;
    requestAnimationFrame(() => {
      requested = false;
      paint();
    });
  }

  // Moving the window to another screen changes the density, but not the size.
  (function followDensity() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", followDensity, { once: true });
    request();
  })();

  new ResizeObserver(([{ contentRect }]) => {
    update({ viewport: { height: contentRect.height, width: contentRect.width } });
    paint();
  }).observe(canvas);
  watch(drawnParts, request);
}
