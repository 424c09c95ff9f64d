// Choosing a tile from its picture, turned as it lies in that corner of the table.

import { state, watch } from "../app/store.js";
/** @import { Size } from "../canvas/camera.js" */
/** @import { View } from "../canvas/view.js" */
/** @import { PicturedTile } from "./state.js" */
import { followCanvas } from "../canvas/surface.js";
import { button } from "../controls/controls.js";
import { el } from "../controls/dom.js";
import { cornerFrame } from "./frame.js";
import { chooseEdition, chooseTile } from "./setup.js";
import { CORNERS, EDITIONS, fittingTiles, table } from "./state.js";
import { live } from "./words.js";

const LARGEST_PICTURE = 260;

const nextCorner = () => table.sitting.tiles.length % CORNERS;

/** @type {(tile: PicturedTile, size: Size) => View} */
function pictureOf(tile, size) {
  const corner = nextCorner();
  const frame = cornerFrame(size, corner);
  return { ...tile.corners[corner], frame, theme: state.theme, robots: {}, hidesGoal: true };
}

/** @param {PicturedTile} tile */
function tileButton(tile) {
  const canvas = el("canvas");
  followCanvas(canvas, (size) => pictureOf(tile, size));
  return button(
    {
      "data-tile": tile.id,
      hidden: live((_, t) => !fittingTiles(t).includes(tile)),
      "aria-label": live((w) =>
        w.describeTile(tile.corners[nextCorner()].targets, tile.hasDeflectors),
      ),
    },
    () => chooseTile(tile.id),
    canvas,
  );
}

/**
 * Gives the pictures the number of columns that makes them largest.
 * @param {HTMLElement} box
 */
function fit(box) {
  const count = fittingTiles(table).length;
  /** @param {number} columns */
  const sideWith = (columns) =>
    Math.min(
      box.clientWidth / columns,
      box.clientHeight / Math.ceil(count / columns),
      LARGEST_PICTURE,
    );
  const options = Array.from({ length: count }, (_, index) => count - index);
  const [columns = 1] = options.sort((a, b) => sideWith(b) - sideWith(a));
  box.style.setProperty("--columns", String(columns));
  box.style.setProperty("--side", `${Math.floor(sideWith(columns))}px`);
}

export function tilePicker() {
  const box = el("div", { class: "table-tiles" }, ...table.tiles.map(tileButton));
  new ResizeObserver(() => fit(box)).observe(box);
  watch(
    () => [fittingTiles(table).length],
    () => fit(box),
  );
  return box;
}

export const editionPicker = () =>
  el(
    "div",
    { class: "tabs", role: "group", "aria-label": live((w) => w.edition) },
    ...EDITIONS.map((edition) =>
      button(
        { "aria-pressed": live((_, t) => t.edition === edition) },
        () => chooseEdition(edition),
        live((w) => w.editions[edition]),
      ),
    ),
  );
