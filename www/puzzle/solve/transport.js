// Playback for Solve and Explain.

import { state } from "../../app/store.js";
import { button, iconButton, outside } from "../../controls/controls.js";
import { el, on } from "../../controls/dom.js";
import { icon } from "../../controls/icons.js";
import { lastStep } from "../derived.js";
/** @import { Attributes } from "../../controls/controls.js" */
import { goToStep, togglePlaying } from "./timeline.js";

export function transport() {
  /** @type {Attributes} */
  const backward = { "aria-disabled": (_, s) => s.step === 0 };
  const slider = el("input", {
    type: "range",
    "aria-label": (w) => w.step,
    max: (_, s) => lastStep(s),
    value: (_, s) => s.step,
    disabled: (_, s) => lastStep(s) === 0,
  });
  return el(
    "div",
    { class: "bar", hidden: outside("solve", "explain") },
    button(
      {
        class: (_, s) => `square primary ${s.playing ? "playing" : "paused"}`,
        "aria-label": (w, s) => (s.playing ? w.pause : w.animate),
        title: (w, s) => (s.playing ? w.pause : w.animate),
        "aria-disabled": (_, s) => lastStep(s) === 0,
      },
      togglePlaying,
      icon("play"),
      icon("pause"),
    ),
    iconButton(
      "first",
      (w) => w.firstStep,
      () => goToStep(0),
      backward,
    ),
    iconButton(
      "previous",
      (w) => w.previousStep,
      () => goToStep(state.step - 1),
      backward,
    ),
    iconButton(
      "next",
      (w) => w.nextStep,
      () => goToStep(state.step + 1),
      {
        "aria-disabled": (_, s) => s.step === lastStep(s),
      },
    ),
    on(slider, "input", () => goToStep(slider.valueAsNumber)),
    el("span", { class: "counter" }, (_, s) => `${s.step} / ${lastStep(s)}`),
  );
}
