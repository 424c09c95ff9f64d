import { state, watch } from "../../app/store.js";
import { cellAt, FLOOR } from "../../board/grid.js";
import { SMALLEST_NUMBERED_CELL } from "../../canvas/layers/search.js";
import { card, outside } from "../../controls/controls.js";
import { el } from "../../controls/dom.js";
import { wordsOf } from "../../words/index.js";
import { describeStep, frameIn, shownComparison } from "../derived.js";
import { quietHistoryButtons } from "../work/buttons.js";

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

/**
 * A distance map as a table, with the cells that differ from `other` marked.
 * @type {(caption: string, own: string[], other: string[]) => HTMLElement}
 */
function mapTable(caption, own, other) {
  const { height, width } = state.grid;
  const w = wordsOf(state);
  /** @param {number} index */
  const cell = (index) => {
    const text = w.noAnswers[own[index]] ?? own[index];
    return el("td", {}, own[index] === other[index] ? text : el("mark", {}, text));
  };
  const rows = Array.from({ length: height }, (_, row) =>
    el("tr", {}, ...Array.from({ length: width }, (_, col) => cell(row * width + col))),
  );
  return el("table", {}, el("caption", {}, caption), el("tbody", {}, ...rows));
}

function comparisonCard() {
  const maps = el("div", { class: "maps" });
  watch(
    (s) => [shownComparison(s), s.trace, s.language],
    () => {
      const [{ trace }, w] = [state, wordsOf(state)];
      const theirs = shownComparison(state)?.answers ?? [];
      if (!trace || theirs.length === 0) return maps.replaceChildren();
      const right = theirs.map((answer, index) => answer && String(trace.distance[index]));
      maps.replaceChildren(
        mapTable(w.rightMap, right, theirs),
        mapTable(w.theirMap, theirs, right),
      );
    },
  );
  return card(
    { hidden: (_, s) => !shownComparison(s)?.answers.length },
    (w) => w.bothMaps,
    maps,
    el("p", { class: "help" }, (w) => w.bothMapsHelp),
  );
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
      (w) => w.legend[kind],
    ),
  );
  return [
    card(
      { class: "card untitled", hidden },
      (w) => w.breadthFirst,
      el("p", { class: "narration" }, (w, s) => describeStep(s)(w)),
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
