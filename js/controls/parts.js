// Elements for the bars. Strings only ever become text, never markup.

/** @import { lookOf } from "../drawing/looks.js" */

export const ICONS = {
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  left: "M19 12H5M11 6l-6 6 6 6",
  right: "M5 12h14M13 6l6 6-6 6",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "m15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  restart: "M5 4v5h5M5.5 9A7.5 7.5 0 1 1 4.8 14",
  hint: "M9.5 20.5h5M9 17c0-3-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 4.5-3 7.5z",
};

/** @param {string} outline A path in a square of 24. */
export function iconOf(outline) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  setAttributes(svg, { viewBox: "0 0 24 24", "aria-hidden": "true", class: "icon" });
  path.setAttribute("d", outline);
  svg.append(path);
  return svg;
}

/**
 * Touches only those that differ. One that is undefined is removed.
 * @type {(element: Element, attributes: Record<string, string | number | boolean | undefined>) => void}
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value))
      element.setAttribute(name, String(value));
  }
}

/**
 * Leaves equal text alone, which a live region would read out again.
 * @type {(element: Element, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Parameters<typeof setAttributes>[1]} [attributes]
 * @param {Node[]} children
 */
export function create(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * It is disabled by `aria-disabled`, since `disabled` would drop the keyboard's focus.
 * @type {(className: string, action: () => unknown, ...children: Node[]) => HTMLButtonElement}
 */
export function button(className, action, ...children) {
  const element = create("button", { type: "button", class: className }, ...children);
  element.addEventListener("click", () => {
    if (element.getAttribute("aria-disabled") !== "true") action();
  });
  return element;
}

/** @type {(element: Element, name: string, isEnabled: boolean) => void} */
export const nameButton = (element, name, isEnabled) =>
  setAttributes(element, { "aria-label": name, title: name, "aria-disabled": !isEnabled });

/** @type {(chip: HTMLElement, look: ReturnType<typeof lookOf>) => void} */
export function dressChip(chip, { mark, fill, ink }) {
  setText(chip, mark);
  Object.assign(chip.style, { background: fill, color: ink });
}
