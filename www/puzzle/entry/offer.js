// Offers to read a maze that is drawn with other characters.

import { state, watch } from "../../app/store.js";
import { button, choice, toggle } from "../../controls/controls.js";
import { el } from "../../controls/dom.js";
import { wordsOf } from "../../words/index.js";
/** @import { Guess } from "./guess.js" */
import { acceptLegend } from "./actions.js";
import { MEANINGS } from "./guess.js";

/** @type {(guesses: Guess[]) => boolean} */
const hasBothPieces = (guesses) =>
  ["R", "G"].every((piece) => {
    const [first, second] = guesses.filter(({ meaning }) => meaning === piece);
    return first?.count === 1 && !second;
  });

/** @param {Guess[]} offered */
function form(offered) {
  const w = wordsOf(state);
  const guesses = structuredClone(offered);
  // Most mazes that have letters of their own end where the goal is touched.
  let goalStops = !guesses.some(({ character, meaning }) => character === "R" && meaning === "R");
  const accept = button(
    { class: "primary", "data-single": true },
    () => acceptLegend(guesses, goalStops),
    w.acceptLegend,
  );
  const warning = el("p", { class: "problem" }, w.legendNeedsPieces);
  const check = () => {
    warning.hidden = hasBothPieces(guesses);
    accept.ariaDisabled = String(!warning.hidden);
  };
  const rows = guesses.map((guess) => {
    const name = guess.character === " " ? w.space : guess.character;
    /** @param {string} meaning */
    const mean = (meaning) => {
      guess.meaning = meaning;
      check();
    };
    const select = choice(MEANINGS, (one) => Object(w.meanings)[one], guess.meaning, mean, {
      "aria-label": w.meaningOf(name),
    });
    const count = el("span", { class: "help" }, `×${guess.count.toLocaleString()}`);
    return el("li", {}, el("code", {}, name), count, select);
  });
  const rule = toggle(w.ruleSwitches.goalStops, goalStops, (isOn) => {
    goalStops = isOn;
  });
  check();
  return [el("ul", {}, ...rows), warning, el("div", { class: "spread" }, rule, accept)];
}

export function legendOffer() {
  const offer = el("div", {
    class: "legend-offer",
    role: "group",
    "aria-label": (w) => w.otherCharacters,
    hidden: (_, s) => s.legend.length === 0,
  });
  watch(
    (s) => [s.legend, s.language],
    () => offer.replaceChildren(...(state.legend.length > 0 ? form(state.legend) : [])),
  );
  return offer;
}
