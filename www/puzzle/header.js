// The Puzzle screen's modes and buttons, in the page's header.

/** @import { Live } from "../controls/dom.js" */
import { tabOf } from "../app/header.js";
import { PUZZLE_MODES, showsPuzzle } from "../app/state.js";
import { button } from "../controls/controls.js";
import { el } from "../controls/dom.js";
import { icon } from "../controls/icons.js";
import { showDialog } from "./actions.js";

/** @type {Live<boolean>} */
export const offPuzzle = (_, s) => !showsPuzzle(s);

const modes = () =>
  el(
    "nav",
    { class: "tabs", "aria-label": (w) => w.modesLabel, hidden: offPuzzle },
    ...PUZZLE_MODES.map(tabOf),
  );

/** @type {(name: "dice" | "share", dialog: "newPuzzle" | "share") => HTMLElement} */
const opener = (name, dialog) =>
  button(
    { class: "collapsing", "aria-haspopup": "dialog", "data-single": true },
    () => showDialog(dialog),
    icon(name),
    el("span", {}, (w) => w[dialog]),
  );

export const puzzleHeader = () => [
  modes(),
  el(
    "div",
    { class: "row", hidden: offPuzzle },
    opener("dice", "newPuzzle"),
    opener("share", "share"),
  ),
];
