// Keeps a canvas the size of its box in device pixels, and redraws it at most once a frame.

/** @import { Size } from "./camera.js" */
/** @import { View } from "./view.js" */
import { watch } from "../app/store.js";
import { draw } from "./draw.js";
import { partsOf } from "./view.js";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(size: Size) => View | null} depict What to show now on a canvas of this size, if anything.
 * @param {(size: Size) => void} [onResize]
 */
export function followCanvas(canvas, depict, onResize) {
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { alpha: false })
  );
  let size = { height: 0, width: 0 };
  let requested = false;
  const currentView = () => (size.width > 0 ? depict(size) : null);

  function paint() {
    const view = currentView();
    if (!view) return;
    const { motion } = view;
    const now = performance.now();
    const width = Math.round(size.width * devicePixelRatio);
    const height = Math.round(size.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    draw(context, view, devicePixelRatio, now);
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
    size = { height: contentRect.height, width: contentRect.width };
    onResize?.(size);
    paint();
  }).observe(canvas);
  watch(() => {
    const view = currentView();
    return view ? partsOf(view) : [null];
  }, request);
}
