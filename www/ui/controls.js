// Small parts that several views share.

/** @import { Robot } from "ricochet-robot" */
/** @import { Mode } from "../state/state.js" */
/** @import { Attribute, Child, Live } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { ROBOT_COLOURS } from "../canvas/palette.js";
import { el, on } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {Record<string, Attribute | Live<Attribute>>} Attributes */

/**
 * Give it `aria-disabled`, not `disabled`, which would drop the keyboard's focus.
 * @type {(attributes: Attributes, action: () => unknown, ...children: Child[]) => HTMLButtonElement}
 */
export const button = (attributes, action, ...children) =>
  on(el("button", { type: "button", ...attributes }, ...children), "click", (_, element) => {
    if (element.getAttribute("aria-disabled") !== "true") action();
  });

/** @type {(name: IconName, label: string | Live<string>, action: () => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const iconButton = (name, label, action, attributes) =>
  button({ class: "square", "aria-label": label, title: label, ...attributes }, action, icon(name));

/** @type {(...modes: Mode[]) => Live<boolean>} */
export const outside =
  (...modes) =>
  (_, state) =>
    !modes.includes(state.mode);

/** @type {(attributes: Attributes, title: Live<string>, ...children: Child[]) => HTMLElement} */
export const card = (attributes, title, ...children) =>
  el("section", { class: "card", ...attributes }, el("h2", {}, title), ...children);

/** @type {(label: Live<string>, control: HTMLElement) => HTMLElement} */
export const field = (label, control) =>
  el("label", { class: "field" }, el("span", {}, label), control);

/** @param {Robot} robot */
export function robotChip(robot) {
  const chip = el("span", { class: "robot" }, robot);
  chip.style.background = ROBOT_COLOURS[robot];
  return chip;
}

/** @type {(id: string, title: Live<string>, ...children: Child[]) => HTMLDialogElement} */
export function dialog(id, title, ...children) {
  const close = iconButton(
    "close",
    (w) => w.close,
    () => element.close(),
    { class: "square quiet" },
  );
  const heading = el("div", { class: "spread" }, el("h2", { id }, title), close);
  const element = el("dialog", { "aria-labelledby": id }, el("div", {}, heading, ...children));
  return on(element, "pointerdown", ({ target }) => target === element && element.close());
}
