// Offers to read a maze that is drawn with other characters.

import { state, watch } from "../../app/store.js";
import { button, choice, toggle } from "../../controls/controls.js";
import { el } from "../../controls/dom.js";
import { wordsOf } from "../../words/index.js";
/** @import { Guess } from "./legend.js" */
import { acceptLegend, correctGoalStops, correctMeaning } from "./actions.js";
import { MEANINGS, meaningOf, stopsAtGoal } from "./legend.js";

/** @param {Guess} guess */
function item(guess) {
  const w = wordsOf(state);
  const name = guess.character === " " ? w.space : guess.character;
  const select = choice(
    MEANINGS,
    (one) => Object(w.meanings)[one],
    meaningOf(guess, state.corrections),
    (meaning) => correctMeaning(guess.character, meaning),
    { "aria-label": w.meaningOf(name) },
  );
  const count = el("span", { class: "help" }, `×${guess.count.toLocaleString()}`);
  return el("li", {}, el("code", {}, name), count, select);
}

export function legendOffer() {
  const list = el("ul");
  watch(
    (s) => [s.legend, s.language],
    () => list.replaceChildren(...state.legend.map(item)),
  );
  const warning = el("p", { class: "problem", hidden: (_, s) => !s.legendProblem }, (w, s) => {
    if (!s.legendProblem) return "";
    const isOfPieces = /-(robot|goal)$/.test(s.legendProblem.code ?? "");
    return isOfPieces ? w.legendNeedsPieces : w.problem(s.legendProblem);
  });
  const rule = toggle(
    (w) => w.ruleSwitches.goalStops,
    (_, s) => stopsAtGoal(s.legend, s.corrections),
    correctGoalStops,
  );
  const accept = button(
    { class: "primary", "data-single": true, "aria-disabled": (_, s) => s.legendProblem !== null },
    acceptLegend,
    (w) => w.acceptLegend,
  );
  return el(
    "div",
    {
      class: "legend-offer",
      role: "group",
      "aria-label": (w) => w.otherCharacters,
      hidden: (_, s) => s.legend.length === 0,
    },
    list,
    warning,
    el("div", { class: "spread" }, rule, accept),
  );
}
