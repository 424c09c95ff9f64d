/** @import { Robot } from "ricochet-robot" */
import { addHelper, resize } from "../actions/editor.js";
import { redo, setGrid, undo } from "../actions/puzzle.js";
import { clear, MAX_SIDE, promote, removeHelper } from "../board/edits.js";
import { ROBOTS } from "../board/grid.js";
import { state, update } from "../state/store.js";
import { button, card, field, iconButton, outside, robotChip } from "./controls.js";
import { el, on } from "./dom.js";
import { icon } from "./icons.js";

export function editBar() {
  const tools = /** @type {const} */ (["draw", "walls", "pan"]).map((tool) =>
    button(
      { "aria-pressed": (_, s) => s.tool === tool },
      () => update({ tool }),
      icon(tool),
      (w) => w.tools[tool],
    ),
  );
  return el(
    "div",
    { class: "bar", hidden: outside("edit") },
    el("div", { class: "tabs", role: "group", "aria-label": (w) => w.tool }, ...tools),
    iconButton("undo", (w) => w.undo, undo, { "aria-disabled": (_, s) => s.past.length === 0 }),
    iconButton("redo", (w) => w.redo, redo, { "aria-disabled": (_, s) => s.future.length === 0 }),
  );
}

function sizeFields() {
  const [rows, cols] = /** @type {const} */ (["height", "width"]).map((side) =>
    el("input", { type: "number", min: 1, max: MAX_SIDE, value: (_, s) => s.grid[side] }),
  );
  const apply = () => {
    resize(rows.valueAsNumber, cols.valueAsNumber);
    rows.valueAsNumber = state.grid.height;
    cols.valueAsNumber = state.grid.width;
  };
  return el(
    "div",
    { class: "fields" },
    field((w) => w.rows, on(rows, "change", apply)),
    field((w) => w.columns, on(cols, "change", apply)),
  );
}

/** @type {(helper: Robot, focusAfter: HTMLElement) => HTMLElement} */
function helperRow(helper, focusAfter) {
  const remove = () => {
    setGrid(removeHelper(state.grid, helper));
    focusAfter.focus();
  };
  return el(
    "li",
    { hidden: (_, s) => !s.grid.robots[helper] },
    robotChip(helper),
    button(
      { class: "small quiet" },
      () => setGrid(promote(state.grid, helper)),
      (w) => w.makeR,
      el("span", { class: "unseen" }, (w) => `: ${w.robotName(helper)}`),
    ),
    iconButton("close", (w) => w.removeHelper(helper), remove, { class: "small square quiet" }),
  );
}

export function editCard() {
  const add = button(
    { "aria-disabled": (_, s) => ROBOTS.every((robot) => s.grid.robots[robot]) },
    addHelper,
    icon("plus"),
    (w) => w.addHelper,
  );
  return card(
    { hidden: outside("edit") },
    (w) => w.layout,
    el("p", { class: "help" }, (w, s) => w.toolHelp[s.tool]),
    sizeFields(),
    el(
      "div",
      { class: "fields" },
      add,
      button(
        {},
        () => setGrid(clear(state.grid)),
        (w) => w.clearBoard,
      ),
    ),
    el(
      "ul",
      { class: "helpers", hidden: (_, s) => Object.keys(s.grid.robots).length === 1 },
      ...ROBOTS.slice(1).map((helper) => helperRow(helper, add)),
    ),
  );
}
