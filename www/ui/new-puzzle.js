/** @import { GenerateOptions } from "ricochet-robot" */
/** @import { Grid } from "../board/grid.js" */
/** @import { Phrase } from "../words/index.js" */
import { commit } from "../actions/puzzle.js";
import { EXAMPLES } from "../board/examples.js";
import { asProblem, run } from "../engine/pool.js";
import { state, update } from "../state/store.js";
import { wordsOf } from "../words/index.js";
import { button, dialog, field } from "./controls.js";
import { el, on } from "./dom.js";

/** @type {(value: number, min: number, max: number) => HTMLInputElement} */
const numberInput = (value, min, max) =>
  el("input", { type: "number", required: true, min, max, value });

/** @type {(grid: Grid, goalStops: boolean) => void} */
function load(grid, goalStops) {
  commit({ grid, goalStops, text: null, choice: 0 });
  if (state.mode === "check") update({ mode: "solve" });
}

/** @param {(grid: Grid) => void} done */
function generator(done) {
  const [height, width] = [numberInput(10, 2, 256), numberInput(10, 2, 256)];
  const [moves, helpers] = [numberInput(8, 1, 9999), numberInput(0, 0, 9)];
  const styles = /** @type {const} */ (["blocks", "walls"]);
  const style = el("select", {}, ...styles.map((name) => el("option", {}, (w) => w.styles[name])));
  const outcome = el("p", { class: "help outcome", "aria-live": "polite" });
  /** @type {AbortController | undefined} */
  let controller;

  /** @type {(phrase: Phrase, isBusy?: boolean) => void} */
  function show(phrase, isBusy = false) {
    outcome.textContent = phrase(wordsOf(state));
    cancelButton.hidden = !isBusy;
  }

  function cancel() {
    controller?.abort();
    if (document.activeElement === cancelButton) submit.focus();
    show(() => "");
  }

  /** @type {() => GenerateOptions} */
  const request = () => ({
    height: height.valueAsNumber,
    width: width.valueAsNumber,
    moves: moves.valueAsNumber,
    helpers: helpers.valueAsNumber,
    style: styles[style.selectedIndex],
    goalStops: state.goalStops,
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
  });

  async function generate() {
    controller?.abort();
    controller = new AbortController();
    const { signal } = controller;
    show((w) => w.generating, true);
    try {
      done(await run("generate", request(), signal));
    } catch (error) {
      const isRefusal = ["SearchLimitError", "RangeError"].includes(asProblem(error).name);
      if (!signal.aborted) show((w) => (isRefusal ? w.notGenerated : w.unexpected));
    }
  }

  const cancelButton = button({ hidden: true }, cancel, (w) => w.cancel);
  const submit = el("button", { class: "primary", autofocus: true }, (w) => w.generate);
  const form = el(
    "form",
    {},
    el(
      "div",
      { class: "fields thirds" },
      field((w) => w.rows, height),
      field((w) => w.columns, width),
      field((w) => w.style, style),
      field((w) => w.fewestMoves, moves),
      field((w) => w.helpers, helpers),
    ),
    el("div", { class: "row" }, submit, cancelButton, outcome),
  );
  on(form, "submit", (event) => {
    event.preventDefault();
    generate();
  });
  return { form, cancel };
}

export function newPuzzleDialog() {
  const { form, cancel } = generator((grid) => {
    load(grid, state.goalStops);
    element.close();
  });
  const examples = EXAMPLES.map(({ name, text, goalStops }) =>
    button(
      { class: "example" },
      async () => {
        cancel();
        load((await run("read", { text })).grid, goalStops);
        element.close();
      },
      el("strong", {}, (w) => w.examples[name][0]),
      el("span", {}, (w) => w.examples[name][1]),
    ),
  );
  const element = dialog(
    "new-puzzle-title",
    (w) => w.newPuzzle,
    form,
    el("h3", { class: "divided" }, (w) => w.examplesTitle),
    el("div", { class: "examples" }, ...examples),
  );
  return on(element, "close", cancel);
}
