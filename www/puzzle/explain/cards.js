import { cellAt, FLOOR } from "../../../js/drawing/grid.js";
import { nameOf } from "../../../js/drawing/looks.js";
import { state, watch } from "../../app/store.js";
import { card, outside } from "../../controls/controls.js";
import { el } from "../../controls/dom.js";
import { wordsOf } from "../../words/index.js";
import { frameIn } from "../derived.js";
import { quietHistoryButtons } from "../work/buttons.js";
import { comparisonCard } from "./comparison.js";
import { SMALLEST_NUMBERED_CELL } from "./layers.js";
import { describeStep } from "./lines.js";

const MOST_QUEUED = 18;

function queueItems() {
  const { trace, step, grid } = state;
  if (!trace) return [];
  const w = wordsOf(state);
  const queued = trace.order.subarray(step, trace.found[step]);
  const items = Array.from(queued.subarray(0, MOST_QUEUED), (index) =>
    el(
      "li",
      {},
      el("span", { class: "key queued" }, String(trace.distance[index])),
      w.shortCell(cellAt(grid, index)),
    ),
  );
  if (queued.length === items.length) return items;
  return [...items, el("li", { class: "more" }, w.more(queued.length - items.length))];
}

/** @type {WeakMap<Uint8Array, boolean>} */
const knownFloors = new WeakMap();

/** @param {Uint8Array} cells */
function hasFloors(cells) {
  if (!knownFloors.has(cells))
    knownFloors.set(
      cells,
      cells.some((cell) => cell & FLOOR),
    );
  return knownFloors.get(cells);
}

export function explainCards() {
  const hidden = outside("explain");
  const queue = el("ol", { class: "queue", "aria-labelledby": "queue-title" });
  watch(
    (s) => [s.trace, s.step, s.language],
    () => queue.replaceChildren(...queueItems()),
  );
  const keys = /** @type {const} */ (["rested", "queued", "passed", "seen"]).map((kind) =>
    el(
      "li",
      {},
      el(
        "span",
        { class: `key ${kind}`, "aria-hidden": true },
        kind === "rested" || kind === "queued" ? "2" : "",
      ),
      (w, s) => (kind === "rested" ? w.restsHere(nameOf(s.grid, "R")) : w.legend[kind]),
    ),
  );
  return [
    card(
      { class: "card untitled", hidden },
      (w) => w.breadthFirst,
      el("p", { class: "narration" }, describeStep),
      el("h3", { id: "queue-title" }, (w, { trace, step }) =>
        w.queue(trace ? trace.found[step] - step : 0),
      ),
      queue,
    ),
    comparisonCard(),
    el(
      "section",
      { class: "card", hidden },
      el(
        "div",
        { class: "spread" },
        el("h2", {}, (w) => w.legendTitle),
        ...quietHistoryButtons("explain"),
      ),
      el("ul", { class: "legend" }, ...keys),
      el(
        "p",
        { class: "help", hidden: (_, s) => !s.trace || !hasFloors(s.grid.cells) },
        (w) => w.floorsHelp,
      ),
      el(
        "p",
        { class: "help", hidden: () => frameIn(state).cell >= SMALLEST_NUMBERED_CELL },
        (w) => w.zoomForNumbers,
      ),
    ),
  ];
}
