import logo from "../logo.svg";
import { MODES } from "../state/state.js";
import { update } from "../state/store.js";
import { switchLanguage, switchTheme } from "../storage/preferences.js";
import { button, iconButton } from "./controls.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";

function tabs() {
  const buttons = MODES.map((mode) =>
    button(
      { "aria-current": (_, s) => (s.mode === mode ? "page" : undefined) },
      () => update({ mode }),
      (w) => w.modes[mode],
    ),
  );
  return el("nav", { class: "tabs", "aria-label": (w) => w.modesLabel }, ...buttons);
}

/** @param {{ newPuzzle: () => void, share: () => void }} open */
export function header(open) {
  /** @type {(name: "dice" | "share", key: keyof typeof open) => HTMLElement} */
  const opener = (name, key) =>
    button(
      { class: "collapsing", "aria-haspopup": "dialog" },
      open[key],
      icon(name),
      el("span", {}, (w) => w[key]),
    );
  return el(
    "header",
    { class: "top" },
    el("h1", {}, el("img", { src: logo, alt: "", width: 28, height: 28 }), (w) => w.title),
    tabs(),
    el(
      "div",
      { class: "row" },
      opener("dice", "newPuzzle"),
      opener("share", "share"),
      button(
        {
          class: "quiet language",
          lang: (_, s) => (s.language === "en" ? "ko" : "en"),
        },
        switchLanguage,
        (w) => w.otherLanguage,
      ),
      iconButton("theme", (w) => w.darkTheme, switchTheme, {
        class: "square quiet",
        "aria-pressed": (_, s) => s.theme === "dark",
      }),
    ),
  );
}
