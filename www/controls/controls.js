// Small parts that several views share.

import { dressChip } from "../../js/controls/parts.js";
/** @import { lookOf } from "../../js/drawing/looks.js" */
/** @import { Mode } from "../app/state.js" */
/** @import { Attribute, Child, Live } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { el, follow, on } from "./dom.js";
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

/** @type {(label: string | Live<string>, checked: boolean | Live<boolean>, onChange: (isOn: boolean) => void) => HTMLElement} */
export function toggle(label, checked, onChange) {
  const input = el("input", { type: "checkbox", role: "switch", checked });
  on(input, "change", () => onChange(input.checked));
  return el("label", { class: "switch" }, input, label);
}

/**
 * A drop-down list of fixed values.
 * @template Value
 * @param {readonly Value[]} values
 * @param {(value: Value) => Child} nameOf
 * @param {Value | Live<Value>} chosen
 * @param {(value: Value) => void} onChange
 * @param {Attributes} [attributes]
 */
export function choice(values, nameOf, chosen, onChange, attributes) {
  const select = el("select", attributes, ...values.map((one) => el("option", {}, nameOf(one))));
  follow(chosen, (/** @type {Value} */ value) => {
    select.selectedIndex = values.indexOf(value);
  });
  return on(select, "change", () => onChange(values[select.selectedIndex]));
}

/** @typedef {ReturnType<typeof lookOf>} Look */

/** @param {Look | Live<Look>} look */
export function robotChip(look) {
  const chip = el("span", { class: "robot" });
  follow(look, (/** @type {Look} */ current) => dressChip(chip, current));
  return chip;
}

/** @type {(element: Element, event: MouseEvent) => boolean} */
function isBeside(element, { target, clientX: x, clientY: y }) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return target === element && (x < left || x > right || y < top || y > bottom);
}

/** @type {(id: string, title: Live<string>, ...children: Child[]) => HTMLDialogElement} */
export function dialog(id, title, ...children) {
  const close = iconButton(
    "close",
    (w) => w.close,
    () => element.close(),
    { class: "square quiet", "data-single": true },
  );
  const heading = el("div", { class: "spread" }, el("h2", { id }, title), close);
  const element = el("dialog", { "aria-labelledby": id }, el("div", {}, heading, ...children));
  // Closing at the press would hand its click to whatever lies behind.
  let wasPressedBeside = false;
  on(element, "pointerdown", (event) => {
    wasPressedBeside = isBeside(element, event);
  });
  return on(element, "click", (event) => {
    if (wasPressedBeside && isBeside(element, event)) element.close();
  });
}
