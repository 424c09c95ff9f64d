/** @import { Direction } from "ricochet-robot" */
import { state, watch } from "../app/store.js";
import { wordsOf } from "../words/index.js";
import { el } from "./dom.js";

/** @type {Record<string, Direction>} */
export const ARROWS = { arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right" };

/**
 * On a Korean or other non-Latin layout, a letter key counts as the Latin letter in its place.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  const isLatin = /^[ -~]$/.test(key);
  return (!isLatin && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}

/**
 * Each entry is the names of some keys, and what they do.
 * @param {import("./dom.js").Live<string[][]>} entries
 */
export function keyList(entries) {
  const list = el("dl", { class: "keys" });
  watch(
    (s) => [String(entries(wordsOf(s), s))],
    () => {
      const items = entries(wordsOf(state), state).flatMap(([names, meaning]) => [
        el("dt", {}, ...names.split(" ").map((name) => el("kbd", {}, name))),
        el("dd", {}, meaning),
      ]);
      list.replaceChildren(...items);
    },
  );
  return el(
    "details",
    {},
    el("summary", {}, (w) => w.keyboard),
    list,
  );
}
