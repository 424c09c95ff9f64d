/** @import { Live } from "../../controls/dom.js" */

import { state } from "../../app/store.js";
import { RULES } from "../../board/rules.js";
import { button, choice, dialog, field, toggle } from "../../controls/controls.js";
import { el, on } from "../../controls/dom.js";
import { cancelGeneration, generatePuzzle, openExample, setRecipe } from "./actions.js";
import { EXAMPLES } from "./examples.js";

/** @type {(key: "height" | "width" | "moves" | "helpers", min: number, max: number) => HTMLElement} */
function numberInput(key, min, max) {
  const input = el("input", {
    type: "number",
    required: true,
    min,
    max,
    value: (_, s) => s.recipe[key],
  });
  return on(
    input,
    "input",
    () => input.validity.valid && setRecipe({ [key]: input.valueAsNumber }),
  );
}

/** @type {(key: "play" | "unique" | typeof RULES[number], label: Live<string>) => HTMLElement} */
const recipeSwitch = (key, label) =>
  toggle(
    label,
    (_, s) => s.recipe[key],
    (isOn) => setRecipe({ [key]: isOn }),
  );

function generator() {
  const style = choice(
    /** @type {const} */ (["blocks", "walls"]),
    (name) => (w) => w.styles[name],
    (_, s) => s.recipe.style,
    (name) => setRecipe({ style: name }),
  );
  const submit = el(
    "button",
    { class: "primary", autofocus: true, "data-single": true },
    (w) => w.generate,
  );
  const cancel = button(
    { hidden: (_, s) => s.generation !== "busy", "data-single": true },
    () => {
      submit.focus();
      cancelGeneration();
    },
    (w) => w.cancel,
  );
  const form = el(
    "form",
    {},
    el(
      "div",
      { class: "fields thirds" },
      field((w) => w.rows, numberInput("height", 2, 256)),
      field((w) => w.columns, numberInput("width", 2, 256)),
      field((w) => w.style, style),
      field((w) => w.fewestMoves, numberInput("moves", 1, 9999)),
      field((w) => w.helpers, numberInput("helpers", 0, 9)),
    ),
    el(
      "div",
      { class: "switches" },
      ...RULES.map((rule) => recipeSwitch(rule, (w) => w.ruleSwitches[rule])),
      recipeSwitch("unique", (w) => w.unique),
      recipeSwitch("play", (w) => w.playIt),
    ),
    el(
      "div",
      { class: "row" },
      submit,
      cancel,
      el(
        "p",
        { class: "help outcome", "aria-live": "polite" },
        (w, s) => w.generation[s.generation],
      ),
    ),
  );
  return on(form, "submit", (event) => {
    event.preventDefault();
    generatePuzzle(state.recipe.play);
  });
}

export function newPuzzleDialog() {
  const examples = EXAMPLES.map(({ name, text }) =>
    button(
      { class: "example", "data-single": true },
      () => openExample(text),
      el("strong", {}, (w) => w.examples[name][0]),
      el("span", {}, (w) => w.examples[name][1]),
    ),
  );
  return dialog(
    "new-puzzle-title",
    (w) => w.newPuzzle,
    generator(),
    el("h3", { class: "divided" }, (w) => w.examplesTitle),
    el("div", { class: "examples" }, ...examples),
  );
}
