// The board, with the answer above it and the current mode's controls below.

import { fit, ZOOM_STEP, zoom } from "../actions/view.js";
import { followCanvas } from "../canvas/surface.js";
import { listenToPointers } from "../input/strokes.js";
import { depict } from "../state/depict.js";
import { state, update, watch } from "../state/store.js";
import { iconButton } from "./controls.js";
import { el } from "./dom.js";
import { editBar } from "./edit.js";
import { playBar } from "./play.js";
import { status } from "./status.js";
import { transport } from "./transport.js";

function zoomButtons() {
  /** @type {import("./controls.js").Attributes} */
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

function board() {
  const canvas = el("canvas", {
    tabindex: 0,
    // Screen readers hand the arrow keys to an application, and keep them for an image.
    role: (_, s) => (s.mode === "edit" || s.mode === "play" ? "application" : "img"),
    "aria-label": (w, s) => w.describeBoard(s.grid),
    "data-gesture": (_, { mode, tool, camera }) => {
      if (mode === "play") return "swipe";
      if (mode === "edit" && tool !== "pan") return "draw";
      return camera ? "pan" : "none";
    },
  });
  followCanvas(
    canvas,
    () => depict(state),
    (viewport) => update({ viewport }),
  );
  listenToPointers(canvas);
  const box = el("div", { class: "board" }, canvas);
  watch(
    (s) => [s.grid.height / s.grid.width],
    () => box.style.setProperty("--shape", String(state.grid.height / state.grid.width)),
  );
  return box;
}

export const stage = () =>
  el(
    "div",
    { class: "stage" },
    el("div", { class: "summary" }, status(), zoomButtons()),
    board(),
    transport(),
    editBar(),
    playBar(),
  );
