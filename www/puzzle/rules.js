import { isNamedByColor, takerOf } from "../../js/drawing/looks.js";
import { RULES } from "../board/rules.js";
import { toggle } from "../controls/controls.js";
import { el } from "../controls/dom.js";
import { keyList } from "../controls/keys.js";
import { rulesOn } from "./derived.js";
import { setRule } from "./edit/actions.js";

/** The board game's two rules stay out of the way, but in Edit, until a board has used them. */
export function rules() {
  const switches = RULES.map((rule) => {
    let isOffered = rule === "goalStops";
    /** @type {import("../controls/dom.js").Live<boolean>} */
    const hidden = (_, s) => {
      isOffered ||= Boolean(s.grid.rules?.[rule]);
      return !isOffered && s.mode !== "edit";
    };
    const control = toggle(
      (w, s) =>
        (rule === "goalStops" && isNamedByColor(s.grid) ? w.ruleNames : w.ruleSwitches)[rule],
      (_, s) => Boolean(s.grid.rules?.[rule]),
      async (isOn) => {
        // The package may refuse the rule.
        Object(control.firstElementChild).checked = await setRule(rule, isOn);
      },
    );
    return el("div", { hidden }, control);
  });
  return el(
    "div",
    { class: "rules" },
    ...switches,
    el("p", { class: "help" }, (w, s) => w.rules(rulesOn(s.grid), takerOf(s.grid))),
    keyList(({ keys }, { mode }) => [
      ...(mode === "edit" || mode === "play" ? keys[mode] : keys.timeline),
      ...keys.view,
    ]),
  );
}
