// What the element shows of its model.

/** @import { Size } from "../drawing/camera.js" */
/** @import { Grid } from "../drawing/grid.js" */
/** @import { View } from "../drawing/view.js" */
/** @import { Model, News } from "./model.js" */
import barStyles from "../controls/bars.css?inline";
import { gamepad, playBar, stepBar } from "../controls/bars.js";
import { create, setAttributes, setText } from "../controls/parts.js";
import { frameOf, LARGEST_FITTED_CELL, viewportFor } from "../drawing/camera.js";
import { createSurface } from "../drawing/surface.js";
import { depictGame, depictPlayback } from "../play/depict.js";
import { boardLine, deedLine, stepLine } from "../play/lines.js";
import { listenToKeys, listenToSwipes } from "./input.js";
import ownStyles from "./shadow.css?inline";
import { createStatus } from "./status.js";
import { createSurroundings } from "./surroundings.js";
import { WORDS } from "./words.js";

// However wide its box is, a board stays about one screen tall, while its cells stay legible.
const TALLEST_BOARD = 704;
const SMALLEST_CAPPED_CELL = 8;

/** @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/**
 * A policy that forbids inline styles allows these. Each belongs to one document.
 * @param {Document} page
 */
function sheetFor(page) {
  if (!sheets.has(page)) {
    const sheet = new (page.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(barStyles + ownStyles);
    sheets.set(page, sheet);
  }
  return /** @type {CSSStyleSheet} */ (sheets.get(page));
}

/**
 * The styles work the height out from these, so that it is right before the first paint.
 * @type {(root: HTMLElement, grid: Grid) => void}
 */
function setShape({ style }, grid) {
  const margins = viewportFor(grid, 0);
  const capped = Math.max(SMALLEST_CAPPED_CELL, TALLEST_BOARD / grid.height);
  const largest = viewportFor(grid, Math.min(LARGEST_FITTED_CELL, capped));
  style.setProperty("--shape", String(grid.height / grid.width));
  style.setProperty("--sides", `${margins.width}px`);
  style.setProperty("--ends", `${margins.height}px`);
  style.setProperty("--widest", `${largest.width}px`);
}

/** @type {(host: HTMLElement & { theme: "light" | "dark" | null }, model: Model) => Shadow} */
export function createShadow(host, model) {
  const { game, playback } = model;
  const surroundings = createSurroundings(host, restyle);
  let look = surroundings.read(null);
  /** @type {ReturnType<typeof createSurface> | undefined} */
  let surface;

  const status = createStatus(model);
  const [steps, moves, pad] = [stepBar(playback), playBar(game), gamepad(game)];
  const bars = [steps, moves, pad].map(({ element }) => element);
  const controls = create("div", { part: "controls" }, ...bars);
  const canvas = create("canvas", { part: "board", "aria-describedby": "description" });
  const description = create("p", { id: "description", hidden: "" });
  const announcer = create("p", { class: "unseen", "aria-live": "polite" });
  const parts = [status.element, canvas, controls, status.search, description, announcer];
  const stage = create("div", { class: "stage", hidden: "" }, ...parts);
  const fault = create("p", { part: "error", role: "alert", lang: "en", hidden: "" });
  const fallback = create("slot");
  const root = create("div", { class: "root" }, fault, stage);
  const shadow = host.attachShadow({ mode: "open" });
  shadow.append(surroundings.element, fallback, root);

  /** @type {(size: Size) => View | null} */
  function depict(size) {
    const { grid, mode } = model.state;
    if (!grid) return null;
    const { theme, colours } = look;
    const shown =
      mode === "play" ? depictGame(grid, game.state) : depictPlayback(grid, playback.state);
    return { ...shown, theme, colours, rulers: true, frame: frameOf(grid, size, null) };
  }

  listenToKeys(root, model);
  listenToSwipes(canvas, model, () =>
    depict({ height: canvas.offsetHeight, width: canvas.offsetWidth }),
  );

  /** @type {(grid: Grid, news?: News) => void} */
  function renderStage(grid, news) {
    const w = WORDS[look.language];
    const { mode } = model.state;
    const { step, running, moves: route } = playback.state;
    setShape(root, grid);
    status.update(w, grid);
    steps.update(w, { step, running, last: route.length });
    moves.update(w, game.state);
    pad.update(w, game.state);
    status.element.hidden = controls.hidden = mode === "still";
    steps.element.hidden = mode !== "solution";
    moves.element.hidden = pad.element.hidden = mode !== "play";
    setAttributes(canvas, {
      // Screen readers hand the arrow keys to an application, and keep them for an image.
      role: mode === "play" ? "application" : "img",
      tabindex: mode === "still" ? undefined : 0,
      "aria-label": w.name,
    });
    setText(description, `${boardLine(w, grid, mode === "play" ? [] : route)} ${w.keys[mode]}`);
    if (news?.type === "stepped") announcer.textContent = stepLine(w, grid, playback.state);
    else if (news) announcer.textContent = deedLine(w, game.state, news);
  }

  /** @param {News} [news] */
  function render(news) {
    const { grid, fault: error } = model.state;
    setAttributes(root, { lang: look.language, "data-theme": look.theme });
    root.classList.toggle("own-ground", host.theme !== null);
    root.style.setProperty("--on-accent", look.onAccent);
    setText(fault, error?.message ?? "");
    root.hidden = !grid && !error;
    fault.hidden = !error;
    stage.hidden = !grid;
    // Any other error means that the solver could not start, which is what a fallback is for.
    fallback.hidden = grid !== null || error?.name === "BoardError";
    if (grid) renderStage(grid, news);
    surface?.refresh();
  }

  function restyle() {
    look = surroundings.read(host.theme);
    render();
  }

  return {
    render,
    restyle,
    focus: (options) => canvas.focus(options),
    connect() {
      shadow.adoptedStyleSheets = [sheetFor(host.ownerDocument)];
      surroundings.connect();
      // No probe has a transition while it is hidden, but showing it changes the size.
      surface = createSurface(canvas, depict, { onResize: restyle });
      restyle();
    },
    disconnect() {
      surroundings.disconnect();
      surface?.destroy();
      surface = undefined;
    },
  };
}

/**
 * @typedef {object} Shadow
 * @property {(news?: News) => void} render
 * @property {() => void} restyle Reads the language, the theme and the colors again.
 * @property {(options?: FocusOptions) => void} focus
 * @property {() => void} connect
 * @property {() => void} disconnect
 */
