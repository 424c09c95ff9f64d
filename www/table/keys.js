// The screen's keys and its paste. They work wherever the focus is, except in a field or a dialog.

import { state } from "../app/store.js";
/** @import { Direction } from "ricochet-robot" */
import { COLORS, nearestInside, neighbour, sameCell } from "../board/grid.js";
import { ARROWS, keyOf } from "../controls/keys.js";
import { isUsed, tap } from "./board.js";
import { askForHint, chooseRobot, goToStep, nextRound, slide } from "./round.js";
import { openId, pickUp } from "./setup.js";
import { inTurn, undo } from "./sitting.js";
import { isAt, setTable, table } from "./state.js";
import { say } from "./words.js";

/** @param {Direction} direction */
const strideOf = (direction) => (direction === "right" || direction === "down" ? 1 : -1);

/**
 * Moves the cursor from cell to cell or, when a target is wanted, from target to target.
 * @param {Direction} direction
 */
function moveCursor(direction) {
  const { layout, cursor } = table;
  if (!layout) return;
  if (isAt("robots")) {
    const cell = nearestInside(
      layout.grid,
      cursor ? neighbour(cursor, direction) : { row: 0, col: 0 },
    );
    setTable({ cursor: cell });
    return say((w) => w.shortCell(cell));
  }
  const targets = layout.targets.toSorted((a, b) => a.row - b.row || a.col - b.col);
  const index = targets.findIndex((target) => cursor && sameCell(target, cursor));
  const target =
    targets[index < 0 ? 0 : (index + strideOf(direction) + targets.length) % targets.length];
  setTable({ cursor: target });
  say((w) => w.describeTarget(target, isUsed(target)));
}

/** @type {(direction: Direction, canvas: HTMLElement) => unknown} */
function onArrow(direction, canvas) {
  if (isAt("play")) return slide(direction);
  if (isAt("moves")) return goToStep(table.step + strideOf(direction));
  canvas.focus();
  moveCursor(direction);
}

const onEnter = () => table.cursor && tap(table.cursor);

/** @type {(event: KeyboardEvent, canvas: HTMLElement) => (() => unknown) | undefined} */
function actionFor(event, canvas) {
  const key = keyOf(event);
  if (event.altKey) return;
  if (key === "z") return undo;
  if (event.ctrlKey || event.metaKey || isAt("tiles", "score")) return;
  if (key in ARROWS) return () => onArrow(ARROWS[key], canvas);
  if ((key === "enter" || key === " ") && event.target === canvas) return onEnter;
  const color = COLORS.find((name) => name[0] === key);
  if (color && isAt("robots", "target")) return () => pickUp(color);
  if (color && isAt("play")) return () => chooseRobot(color);
  if (key === "h" && isAt("play")) return askForHint;
  if (key === "n") return nextRound;
}

/** @param {Event} event */
const isForScreen = ({ target }) =>
  state.mode === "table" && !(target instanceof Element && target.closest("dialog"));

/** @param {HTMLElement} canvas */
export function listenToKeys(canvas) {
  addEventListener("keydown", (event) => {
    if (!isForScreen(event)) return;
    if (actionFor(event, canvas)) event.preventDefault();
    // The browser aims the next Enter, and does not wait in line.
    if (keyOf(event) in ARROWS && isAt("robots", "target")) canvas.focus();
    // What a key means depends on the stage, which the turns ahead of it may change.
    inTurn(() => actionFor(event, canvas)?.());
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (text && isForScreen(event)) openId(text);
  });
}
