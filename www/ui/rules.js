import { setRule } from "../actions/work.js";
import { rulesOn } from "../state/derived.js";
import { RULES } from "../state/state.js";
import { state, watch } from "../state/store.js";
import { wordsOf } from "../words/index.js";
import { toggle } from "./controls.js";
import { el } from "./dom.js";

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

/** The board game's two rules stay out of the way, but in Edit, until a board has used them. */
export function rules() {
  const switches = RULES.map((rule) => {
    let isOffered = rule === "goalStops";
    /** @type {import("./dom.js").Live<boolean>} */
    const hidden = (_, s) => {
      isOffered ||= Boolean(s.grid.rules?.[rule]);
      return !isOffered && s.mode !== "edit";
    };
    const control = toggle(
      (w) => w.ruleSwitches[rule],
      (_, s) => Boolean(s.grid.rules?.[rule]),
      (isOn) => setRule(rule, isOn),
    );
    return el("div", { hidden }, control);
  });
  return el(
    "div",
    { class: "rules" },
    ...switches,
    el("p", { class: "help" }, (w, s) => w.rules(rulesOn(s.grid))),
    keyList(({ keys }, { mode }) => [
      ...(mode === "edit" || mode === "play" ? keys[mode] : keys.timeline),
      ...keys.view,
    ]),
  );
}
