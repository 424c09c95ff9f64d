import { button, iconButton } from "../controls/controls.js";
import { el } from "../controls/dom.js";
import logo from "../logo.svg";
import { switchLanguage, switchTheme } from "../storage/preferences.js";
/** @import { Mode } from "./state.js" */
/** @import { State } from "./types.js" */
/** @import { Live } from "../controls/dom.js" */
import { setMode } from "./actions.js";
import { state } from "./store.js";

/** @type {(label: Live<string>, modeOf: (state: State) => Mode) => HTMLElement} */
const tab = (label, modeOf) =>
  button(
    { "aria-current": (_, s) => (s.mode === modeOf(s) ? "page" : undefined) },
    () => setMode(modeOf(state)),
    label,
  );

/** @param {Mode} mode */
export const tabOf = (mode) =>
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

/** @param {HTMLElement[]} controls The screens' own. */
export const header = (controls) =>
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
    ...controls,
    preferences(),
  );
