// A board's picture, and its two maps as tables.

/** @import { Case } from "../report/ladder.js" */
import { viewportFor, wholeFrame } from "../../../js/drawing/camera.js";
import { canvasPen } from "../../../js/drawing/canvas-pen.js";
import { draw } from "../../../js/drawing/draw.js";
import { state } from "../../app/store.js";
import { el } from "../../controls/dom.js";
import { run } from "../../engine/pool.js";
import { caseAt } from "../report/maps.js";
import { words } from "../state.js";

const CELL = 36;
const LARGEST_SIDE = 420;
// A longer number is an "infinity", which the sentence under the maps spells out.
const MAX_DIGITS = 4;

/** @param {string[]} rows */
export async function picture(rows) {
  const grid = await run("parse", rows);
  const cell = Math.min(CELL, Math.floor(LARGEST_SIDE / Math.max(grid.height, grid.width)));
  const { height, width } = viewportFor(grid, cell);
  const canvas = el("canvas", {
    role: "img",
    "aria-label": words().picture(rows),
    height: Math.round(height * devicePixelRatio),
    width: Math.round(width * devicePixelRatio),
  });
  canvas.style.width = `${width}px`;
  const pen = canvasPen(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
  const frame = wholeFrame(grid, cell);
  draw(
    pen,
    { grid, theme: state.theme, frame, rulers: true, robots: grid.robots },
    devicePixelRatio,
  );
  return el("figure", {}, el("figcaption", {}, words().report.mapTitles[0]), canvas);
}

/** @type {(item: Case, title: string, answerOn: (other: Case) => string) => HTMLElement} */
export function mapTable(item, title, answerOn) {
  /** @type {(letter: string, row: number, col: number) => HTMLElement} */
  function cell(letter, row, col) {
    const other = caseAt(item, row, col);
    if (!other) return el("td", { class: letter === "D" ? "is-block" : "is-start" }, letter);
    const answer = answerOn(other);
    const differs = answer !== "?" && answer !== String(other.answer);
    const isLong = answer.length > MAX_DIGITS;
    const kinds = [other === item && "is-goal", differs && "is-wrong", isLong && "is-long"];
    const shown = isLong ? Number(answer).toExponential(0).replace("+", "") : answer;
    return el(
      "td",
      { class: kinds.filter(Boolean).join(" "), title: answer },
      differs ? `${shown}*` : shown,
    );
  }
  const lines = item.rows.map((cells, row) =>
    el("tr", {}, ...[...cells].map((letter, col) => cell(letter, row, col))),
  );
  return el("table", {}, el("caption", {}, title), el("tbody", {}, ...lines));
}
