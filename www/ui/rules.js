import { commit } from "../actions/puzzle.js";
import { state, watch } from "../state/store.js";
import { wordsOf } from "../words/index.js";
import { el, on } from "./dom.js";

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

export function rules() {
  const toggle = el("input", { type: "checkbox", role: "switch", checked: (_, s) => s.goalStops });
  on(toggle, "change", () => commit({ goalStops: toggle.checked }));
  return el(
    "div",
    { class: "rules" },
    el("label", { class: "switch" }, toggle, (w) => w.goalStops),
    el("p", { class: "help" }, (w, s) => w.rules(s.goalStops)),
    keyHelp(),
  );
}
