// What a visitor's code answered with the goal on each cell, beside the right answers.

/** @import { Scene } from "../stage/depict.js" */
import { centreOf } from "../../../js/drawing/camera.js";
import { badge, eachVisibleCell } from "../../../js/drawing/scene.js";
import { state, watch } from "../../app/store.js";
import { card } from "../../controls/controls.js";
import { el } from "../../controls/dom.js";
import { wordsOf } from "../../words/index.js";
import { shownComparison } from "../derived.js";
import { hasRoomForNumbers } from "./layers.js";

const MOST_EXPLAINED_MARKS = 6;

/**
 * What fits in a cell: 1e9 stands for 1,000,000,000, and a letter for no number at all.
 * @param {string} answer
 */
const markOf = (answer) =>
  answer.length > 4 ? Number(answer).toExponential(0).replace("+", "") : answer;

/**
 * A tag in each cell's corner: solid where the maps differ, and outlined where they agree. Cells
 * that neither map reaches get none.
 * @param {Scene} scene
 */
export function drawTheirAnswers(scene) {
  const { view, colours, cell, unit } = scene;
  const { trace, theirs } = view.search ?? {};
  if (!trace || !theirs?.length || !hasRoomForNumbers(scene)) return;
  const half = Math.max(cell * 0.14, 6 * unit);
  const shift = cell * 0.47 - half;
  eachVisibleCell(scene, (index, row, col) => {
    const answer = theirs[index];
    const differs = answer !== String(trace.distance[index]);
    if (answer === "" || (answer === "-1" && !differs)) return;
    const { x, y } = centreOf(scene, { row, col });
    const colour = differs ? colours.wrong : colours.ruler;
    badge(scene, markOf(answer), { x: x + shift, y: y + shift }, half, colour, differs);
  });
}

/**
 * A distance map as a table, with the cells that differ from `other` marked.
 * @type {(caption: string, own: string[], other: string[]) => HTMLElement}
 */
function mapTable(caption, own, other) {
  const { height, width } = state.grid;
  /** @param {number} index */
  const cell = (index) => {
    const text = markOf(own[index]);
    return el("td", {}, own[index] === other[index] ? text : el("mark", {}, text));
  };
  const rows = Array.from({ length: height }, (_, row) =>
    el("tr", {}, ...Array.from({ length: width }, (_, col) => cell(row * width + col))),
  );
  return el("table", {}, el("caption", {}, caption), el("tbody", {}, ...rows));
}

/** @type {(kind: string, mark: string, meaning: string) => HTMLElement} */
const keyItem = (kind, mark, meaning) =>
  el("li", {}, el("span", { class: `key ${kind}` }, mark), meaning);

/** @param {string[]} answers */
function keyItems(answers) {
  const w = wordsOf(state);
  const odd = [...new Set(answers)].filter(
    (answer) => w.noAnswers[answer] || markOf(answer) !== answer,
  );
  return [
    keyItem("agrees", "2", w.theirsAgrees),
    keyItem("differs", "3", w.theirsDiffers),
    ...odd
      .toSorted()
      .toReversed()
      .slice(0, MOST_EXPLAINED_MARKS)
      .map((answer) =>
        keyItem("differs", markOf(answer), w.noAnswers[answer] ?? w.returned(BigInt(answer))),
      ),
  ];
}

export function comparisonCard() {
  const key = el("ul", { class: "legend" });
  const maps = el("div", {
    class: "maps",
    tabindex: 0,
    role: "group",
    "aria-label": (w) => w.bothMaps,
  });
  watch(
    (s) => [shownComparison(s), s.trace, s.language],
    () => {
      const [{ trace }, w] = [state, wordsOf(state)];
      const theirs = shownComparison(state)?.answers ?? [];
      if (!trace || theirs.length === 0) return maps.replaceChildren();
      const right = theirs.map((answer, index) => answer && String(trace.distance[index]));
      key.replaceChildren(...keyItems(theirs));
      maps.replaceChildren(
        mapTable(w.rightMap, right, theirs),
        mapTable(w.theirMap, theirs, right),
      );
    },
  );
  return card(
    { hidden: (_, s) => !shownComparison(s)?.answers.length },
    (w) => w.bothMaps,
    el("p", { class: "help" }, (w) => w.bothMapsHelp),
    key,
    maps,
  );
}
