// Keys work wherever the focus is, except in a control that needs them itself.

import { showsPuzzle } from "../app/state.js";
import { state } from "../app/store.js";
import { COLORS, neighbour, ROBOTS } from "../board/grid.js";
import { initialOf, lookOf } from "../canvas/looks.js";
import { ARROWS, keyOf } from "../controls/keys.js";
import { lastStep } from "./derived.js";
/** @import { Direction } from "ricochet-robot" */
import * as editor from "./edit/actions.js";
import { askForHint, restart, selectRobot, slide, takeBack } from "./play/actions.js";
import { goToStep, togglePlaying } from "./solve/timeline.js";
import { fit, moveView, ZOOM_STEP, zoom } from "./stage/actions.js";
import { redo, undo } from "./work/actions.js";

/** @typedef {Record<string, (() => void) | undefined>} Keys */

const PAN_PIXELS = 80;

/** @type {Record<string, Direction>} */
const WASD = { w: "up", s: "down", a: "left", d: "right" };
const LABELS = Object.fromEntries(ROBOTS.map((robot) => [robot.toLowerCase(), robot]));
const MARKS = Object.fromEntries(
  [...ROBOTS, ...COLORS.map(initialOf)].map((mark) => [mark.toLowerCase(), mark]),
);

/**
 * A colored robot carries its color's letter, which then comes before another robot's label.
 * @param {string} mark
 */
function selectByMark(mark) {
  const marked = ROBOTS.find(
    (robot) => lookOf(state.grid, robot).mark === mark && state.grid.robots[robot],
  );
  const robot = marked ?? LABELS[mark.toLowerCase()];
  if (robot) selectRobot(robot);
}

/** @type {<Value>(table: Record<string, Value>, action: (value: Value) => void) => Keys} */
const bind = (table, action) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, () => action(value)]));

/** @type {Keys} */
const TIMELINE = {
  arrowleft: () => goToStep(state.step - 1),
  arrowright: () => goToStep(state.step + 1),
  home: () => goToStep(0),
  end: () => goToStep(lastStep(state)),
  " ": togglePlaying,
};

/** @type {Record<string, Keys>} */
const BY_MODE = {
  solve: TIMELINE,
  explain: TIMELINE,
  edit: {
    ...bind(ARROWS, editor.moveCursor),
    ...bind(WASD, editor.toggleWall),
    ...bind(LABELS, editor.placePiece),
    g: () => editor.placePiece("G"),
    " ": editor.toggleBrush,
    enter: editor.toggleBrush,
    delete: editor.erase,
    backspace: editor.erase,
  },
  play: {
    ...bind(MARKS, selectByMark),
    ...bind({ ...ARROWS, ...WASD }, slide),
    z: takeBack,
    backspace: takeBack,
    home: restart,
    h: askForHint,
  },
};

/** @type {Keys} */
const ZOOM = { ...bind({ "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }, zoom), 0: fit };

const PAN = bind(ARROWS, (direction) => {
  const { row, col } = neighbour({ row: 0, col: 0 }, direction);
  moveView(1, { x: col * PAN_PIXELS, y: row * PAN_PIXELS }, { x: 0, y: 0 });
});

/**
 * The page has one history, so it also takes the place of a field's own.
 * @type {(key: string, isShifted: boolean) => (() => void) | undefined}
 */
function historyAction(key, isShifted) {
  if (key === "y" || (key === "z" && isShifted)) return redo;
  if (key === "z") return state.mode === "play" ? takeBack : undo;
}

/** @param {KeyboardEvent} event */
function actionFor(event) {
  const key = keyOf(event);
  const target = /** @type {Element} */ (event.target);
  if (!showsPuzzle(state) || event.altKey || target.closest("dialog")) return;
  if (event.ctrlKey || event.metaKey) return historyAction(key, event.shiftKey);
  if (target.closest("textarea, select, input:not([type=checkbox])")) return;
  if (key === "home" && target.closest("[data-scrolls]")) return;
  if ((key === " " || key === "enter") && target.closest("button, summary, a, input")) return;
  const viewAction = (event.shiftKey && PAN[key]) || ZOOM[key];
  if (viewAction || state.mode !== "edit") return viewAction || BY_MODE[state.mode][key];
  // A stray key must not change the board, so editing starts with an arrow or with the focus.
  const canvas = document.querySelector("canvas");
  if (key in ARROWS) canvas?.focus({ preventScroll: true });
  return document.activeElement === canvas ? BY_MODE.edit[key] : undefined;
}

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
