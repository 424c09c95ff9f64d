// The board, with the answer above it and the current mode's controls below.

import { createSurface } from "../../../js/drawing/surface.js";
import { boardLine } from "../../../js/play/lines.js";
import { onChange, state, watch } from "../../app/store.js";
import { iconButton, outside } from "../../controls/controls.js";
import { el, on } from "../../controls/dom.js";
import { showCursor } from "../edit/actions.js";
import { editBar } from "../edit/card.js";
import { playControls } from "../play/card.js";
import { staleNote, status } from "../solve/status.js";
import { fit, setViewport, ZOOM_STEP, zoom } from "./actions.js";
import { depict, LAYERS } from "./depict.js";
import { listenToPointers } from "./strokes.js";
import { stepControls } from "./timeline.js";

function zoomButtons() {
  /** @type {import("../../controls/controls.js").Attributes} */
  const whenZoomed = { class: "square quiet", "aria-disabled": (_, s) => s.camera === null };
  return el(
    "div",
    { class: "zoom" },
    iconButton(
      "minus",
      (w) => w.zoomOut,
      () => zoom(1 / ZOOM_STEP),
      whenZoomed,
    ),
    iconButton(
      "plus",
      (w) => w.zoomIn,
      () => zoom(ZOOM_STEP),
      { class: "square quiet" },
    ),
    iconButton("fit", (w) => w.fit, fit, whenZoomed),
  );
}

/** @param {Element} panel */
function board(panel) {
  const canvas = el("canvas", {
    tabindex: 0,
    // Screen readers hand the arrow keys to an application, and keep them for an image.
    role: (_, s) => (s.mode === "edit" || s.mode === "play" ? "application" : "img"),
    "aria-label": (w, s) => boardLine(w, s.grid),
    "data-gesture": (_, { mode, tool, camera }) => {
      if (mode === "play") return "swipe";
      if (mode === "edit" && tool !== "pan") return "draw";
      return camera ? "pan" : "none";
    },
  });
  const surface = createSurface(canvas, () => depict(state), {
    layers: LAYERS,
    onResize: setViewport,
  });
  onChange(surface.refresh);
  listenToPointers(canvas, panel);
  on(
    canvas,
    "focus",
    () => state.mode === "edit" && canvas.matches(":focus-visible") && showCursor(),
  );
  const box = el("div", { class: "board" }, canvas);
  watch(
    (s) => [s.grid.height / s.grid.width],
    () => box.style.setProperty("--shape", String(state.grid.height / state.grid.width)),
  );
  return box;
}

/** @param {Element} panel What a finger on the board scrolls. */
export const stage = (panel) =>
  el(
    "div",
    { class: "stage" },
    el("div", { class: "summary" }, status(), zoomButtons(), staleNote(outside("play", "explain"))),
    board(panel),
    stepControls(),
    editBar(),
    playControls(),
  );
