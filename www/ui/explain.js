import { describeStep } from "../actions/explain.js";
import { currentFrame } from "../actions/view.js";
import { cellAt } from "../board/grid.js";
import { SMALLEST_NUMBERED_CELL } from "../canvas/layers/search.js";
import { state, watch } from "../state/store.js";
import { wordsOf } from "../words/index.js";
import { card, outside } from "./controls.js";
import { el } from "./dom.js";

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
      (w) => w.legend[kind],
    ),
  );
  return [
    card(
      { hidden },
      (w) => w.breadthFirst,
      el("p", { class: "narration" }, (w, s) => describeStep(s)(w)),
      el("h3", { id: "queue-title" }, (w, { trace, step }) =>
        w.queue(trace ? trace.found[step] - step : 0),
      ),
      queue,
    ),
    card(
      { hidden },
      (w) => w.legendTitle,
      el("ul", { class: "legend" }, ...keys),
      el(
        "p",
        { class: "help", hidden: () => currentFrame().cell >= SMALLEST_NUMBERED_CELL },
        (w) => w.zoomForNumbers,
      ),
    ),
  ];
}
