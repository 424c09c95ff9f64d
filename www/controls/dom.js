// Builds elements whose parts follow the state. Strings only ever become text, never markup.

/** @import { State, Words } from "../app/types.js" */
import { onChange, state } from "../app/store.js";
import { wordsOf } from "../words/index.js";

/**
 * A value that is worked out again after every change. It is followed for as long as the page
 * lives, so elements that get replaced take plain values only.
 * @template Value
 * @typedef {(words: Words, state: State) => Value} Live
 */

/** @typedef {string | number | boolean | undefined} Attribute */
/** @typedef {Node | string | Live<string>} Child */

/** @type {<Value>(value: Value | Live<Value>, apply: (value: Value) => void) => void} */
export function follow(value, apply) {
  if (!(value instanceof Function)) return apply(value);
  /** @type {unknown} */
  let shown = Symbol("nothing yet");
  onChange(() => {
    const next = value(wordsOf(state), state);
    if (next !== shown) apply(next);
    shown = next;
  });
}

/** @type {(element: Element, name: string, value: Attribute) => void} */
function setAttribute(element, name, value) {
  if (name === "checked" || name === "value") Object.assign(element, { [name]: value });
  else if (value === undefined) element.removeAttribute(name);
  else if (typeof value !== "boolean" || name.startsWith("aria-")) {
    element.setAttribute(name, String(value));
  } else element.toggleAttribute(name, value);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute | Live<Attribute>>} [attributes]
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    follow(value, (/** @type {Attribute} */ current) => setAttribute(element, name, current));
  }
  for (const child of children) {
    if (typeof child !== "function") element.append(child);
    else {
      const text = element.appendChild(new Text());
      follow(child, (/** @type {string} */ data) => Object.assign(text, { data }));
    }
  }
  return element;
}

/**
 * @template {HTMLElement} Target
 * @template {keyof HTMLElementEventMap} Type
 * @param {Target} element
 * @param {Type} type
 * @param {(event: HTMLElementEventMap[Type], element: Target) => unknown} listener
 */
export function on(element, type, listener) {
  element.addEventListener(type, (event) => listener(event, element));
  return element;
}

/**
 * For an element that is built elsewhere, such as one of the package's bars.
 * @template {HTMLElement} Target
 * @param {Target} element
 * @param {Live<void>} refresh
 */
export function following(element, refresh) {
  onChange(() => refresh(wordsOf(state), state));
  return element;
}
