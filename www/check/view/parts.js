// Small parts that the screen's views share.

/** @import { Child } from "../../controls/dom.js" */
import { button } from "../../controls/controls.js";
import { el } from "../../controls/dom.js";
import { words } from "../state.js";

const COPIED_MS = 2000;

/** For text that is not prose. */
export const PLAIN_TEXT = {
  spellcheck: "false",
  autocapitalize: "off",
  autocomplete: "off",
  wrap: "off",
};

/** @param {Child[]} children */
export const row = (...children) => el("div", { class: "check-row" }, ...children);

/**
 * A button that copies, and beside it the place that says how that went.
 * @param {Child} label
 * @param {() => string} text
 * @param {Parameters<typeof button>[0]} [attributes]
 */
export function copyButton(label, text, attributes = {}) {
  const note = el("span", { class: "check-note", "aria-live": "polite" });
  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      note.textContent = words().copied;
      setTimeout(() => note.replaceChildren(), COPIED_MS);
    } catch {
      note.textContent = words().notCopied;
    }
  }
  return [button(attributes, copy, label), note];
}
