import { setRule } from "../actions/work.js";
import { rulesOn } from "../state/derived.js";
import { RULES } from "../state/state.js";
import { state, watch } from "../state/store.js";
import { wordsOf } from "../words/index.js";
import { toggle } from "./controls.js";
import { el } from "./dom.js";

function keyHelp() {
  const list = el("dl", { class: "keys" });
  watch(
    (s) => [s.mode, s.language],
    () => {
      const { keys } = wordsOf(state);
      const own = state.mode === "edit" || state.mode === "play" ? keys[state.mode] : keys.timeline;
      const entries = [...own, ...keys.view].flatMap(([names, meaning]) => [
        el("dt", {}, ...names.split(" ").map((name) => el("kbd", {}, name))),
        el("dd", {}, meaning),
      ]);
      list.replaceChildren(...entries);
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
    keyHelp(),
  );
}
