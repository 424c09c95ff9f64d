/** @import { Color, Robot } from "ricochet-robot" */
/** @import { State } from "../../app/types.js" */
/** @import { Attributes } from "../../controls/controls.js" */
/** @import { Live } from "../../controls/dom.js" */

import { COLORS, ROBOTS } from "../../../js/drawing/grid.js";
import { lookOf } from "../../../js/drawing/looks.js";
import { state } from "../../app/store.js";
import { withColors } from "../../board/rules.js";
import {
  button,
  card,
  choice,
  field,
  iconButton,
  outside,
  robotChip,
} from "../../controls/controls.js";
import { el, on } from "../../controls/dom.js";
import { icon } from "../../controls/icons.js";
import { afterPress } from "../../controls/presses.js";
import { historyButtons } from "../work/buttons.js";
import { settled } from "../work/order.js";
import { addHelper, resize, setBrush, setTool } from "./actions.js";
import { attempt } from "./attempt.js";
import { clear, promote, removeHelper } from "./edits.js";
import { BRUSHES, TOOLS } from "./state.js";

export function editBar() {
  const tools = TOOLS.map((tool) =>
    button(
      { "aria-pressed": (_, s) => s.tool === tool },
      () => setTool(tool),
      icon(tool),
      (w) => w.tools[tool],
    ),
  );
  return el(
    "div",
    { class: "bar", hidden: outside("edit") },
    el("div", { class: "tabs", role: "group", "aria-label": (w) => w.tool }, ...tools),
    ...historyButtons(),
  );
}

/** @type {(state: State) => boolean} */
const paintsDeflectors = ({ brush }) => brush === "/" || brush === "\\";

/** @type {(state: State) => boolean} */
const offersColors = (s) => paintsDeflectors(s) || s.grid.colors !== undefined;

/** @type {(chosen: Live<Color | undefined>, onChange: (color?: Color) => void, attributes?: Attributes) => HTMLElement} */
const colorChoice = (chosen, onChange, attributes) =>
  choice(
    [undefined, ...COLORS],
    (color) => (w) => w.colors[color ?? "none"],
    chosen,
    onChange,
    attributes,
  );

function brushFields() {
  const brush = choice(
    BRUSHES,
    (name) => (w) => w.brushes[name],
    (_, s) => s.brush,
    (name) => setBrush({ brush: name }),
  );
  const color = colorChoice(
    (_, s) => s.brushColor,
    (brushColor) => setBrush({ brushColor }),
  );
  return el(
    "div",
    { class: "fields" },
    field((w) => w.brush, brush),
    el(
      "div",
      { hidden: (_, s) => !paintsDeflectors(s) },
      field((w) => w.brushColor, color),
    ),
  );
}

function sizeFields() {
  const [rows, cols] = /** @type {const} */ (["height", "width"]).map((side) => {
    const input = el("input", { type: "number", min: 1, value: (_, s) => s.grid[side] });
    const reset = () => {
      input.valueAsNumber = state.grid[side];
    };
    const apply = () => {
      resize(side, input.valueAsNumber);
      settled().then(reset);
    };
    on(input, "change", () => afterPress(apply));
    // A size that is only typed so far is all that Ctrl+Z takes back.
    return on(input, "keydown", (event) => {
      const isUndo = (event.ctrlKey || event.metaKey) && event.code === "KeyZ";
      if (!isUndo || input.valueAsNumber === state.grid[side]) return;
      event.preventDefault();
      event.stopPropagation();
      reset();
    });
  });
  return el(
    "div",
    { class: "fields" },
    field((w) => w.rows, rows),
    field((w) => w.columns, cols),
  );
}

/** @type {(helper: Robot, focusAfter: HTMLElement) => HTMLElement[]} */
function helperButtons(helper, focusAfter) {
  const remove = () => {
    attempt((grid) => removeHelper(grid, helper));
    focusAfter.focus();
  };
  return [
    button(
      { class: "small quiet" },
      () => attempt((grid) => promote(grid, helper)),
      (w) => w.makeR,
      el("span", { class: "unseen" }, (w) => `: ${w.robotName(helper)}`),
    ),
    iconButton("close", (w) => w.removeHelper(helper), remove, {
      class: "small square quiet",
      "data-single": true,
    }),
  ];
}

/** @type {(robot: Robot, focusAfter: HTMLElement) => HTMLElement} */
const robotRow = (robot, focusAfter) =>
  el(
    "li",
    { hidden: (_, s) => (robot === "R" ? !offersColors(s) : !s.grid.robots[robot]) },
    robotChip((_, s) => ({ ...lookOf(s.grid, robot), mark: robot })),
    colorChoice(
      (_, s) => s.grid.colors?.[robot],
      (color) => attempt((grid) => withColors(grid, { [robot]: color })),
      { "aria-label": (w) => w.colorOf(robot), hidden: (_, s) => !offersColors(s) },
    ),
    ...(robot === "R" ? [] : helperButtons(robot, focusAfter)),
  );

export function editCard() {
  const add = button(
    { "aria-disabled": (_, s) => ROBOTS.every((robot) => s.grid.robots[robot]) },
    addHelper,
    icon("plus"),
    (w) => w.addHelper,
  );
  return card(
    { class: "card untitled", hidden: outside("edit") },
    (w) => w.layout,
    el("p", { class: "help for-mouse" }, (w, s) => w.toolHelp[s.tool]),
    el("p", { class: "help for-finger" }, (w, s) => w.toolHelpByTouch[s.tool]),
    brushFields(),
    sizeFields(),
    el(
      "div",
      { class: "fields" },
      add,
      button(
        {},
        () => attempt(clear),
        (w) => w.clearBoard,
      ),
    ),
    el(
      "ul",
      {
        class: (_, s) => (offersColors(s) ? "helpers colored" : "helpers"),
        hidden: (_, s) => Object.keys(s.grid.robots).length === 1 && !offersColors(s),
      },
      ...ROBOTS.map((robot) => robotRow(robot, add)),
    ),
  );
}
