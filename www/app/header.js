// Three screens. The puzzle's modes and buttons show only on its own.

import { button, iconButton } from "../controls/controls.js";
import { el } from "../controls/dom.js";
import { icon } from "../controls/icons.js";
import logo from "../logo.svg";
import { showsPuzzle } from "../puzzle/derived.js";
import { PUZZLE_MODES } from "../puzzle/state.js";
import { switchLanguage, switchTheme } from "../storage/preferences.js";
/** @import { Mode, State } from "../puzzle/state.js" */
/** @import { Live } from "../controls/dom.js" */
import { setMode, showDialog } from "./actions.js";
import { state } from "./store.js";

/** @type {Live<boolean>} */
const offPuzzle = (_, s) => !showsPuzzle(s);

/** @type {(label: Live<string>, modeOf: (state: State) => Mode) => HTMLElement} */
const tab = (label, modeOf) =>
  button(
    { "aria-current": (_, s) => (s.mode === modeOf(s) ? "page" : undefined) },
    () => setMode(modeOf(state)),
    label,
  );

/** @param {Mode} mode */
const tabOf = (mode) =>
  tab(
    (w) => w.modes[mode],
    () => mode,
  );

const screens = () =>
  el(
    "nav",
    { class: "screens", "aria-label": (w) => w.screensLabel },
    tab(
      (w) => w.puzzle,
      (s) => s.puzzleMode,
    ),
    tabOf("table"),
    tabOf("check"),
  );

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

/** Where the header has room, the style sheet shows the popover in place of its button. */
const preferences = () =>
  el(
    "div",
    { class: "preferences" },
    iconButton(
      "globe",
      (w) => w.preferences,
      () => {},
      { class: "square quiet", popovertarget: "preferences" },
    ),
    el(
      "div",
      { id: "preferences", popover: true },
      button(
        { class: "quiet language", lang: (_, s) => (s.language === "en" ? "ko" : "en") },
        switchLanguage,
        (w) => w.otherLanguage,
      ),
      iconButton("theme", (w) => w.darkTheme, switchTheme, {
        class: "square quiet",
        "aria-pressed": (_, s) => s.theme === "dark",
      }),
    ),
  );

export const header = () =>
  el(
    "header",
    { class: "top" },
    el(
      "h1",
      {},
      el("img", { src: logo, alt: "", width: 28, height: 28 }),
      el("span", {}, (w) => w.title),
    ),
    screens(),
    modes(),
    el(
      "div",
      { class: "row", hidden: offPuzzle },
      opener("dice", "newPuzzle"),
      opener("share", "share"),
    ),
    preferences(),
  );
