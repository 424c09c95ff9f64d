// The dialog for a whole game: its ID, a new one, or a dealt one.

/** @import { Words } from "./words.js" */
import { openBoard } from "../app/actions.js";
import { dialog, field } from "../controls/controls.js";
import { el, on } from "../controls/dom.js";
import { keyList } from "../controls/keys.js";
import { textButton, unlessAt } from "./controls.js";
import { deal, newGame, openId, rearrange } from "./setup.js";
import { isAt, setTable, table } from "./state.js";
import { live, words } from "./words.js";

export function menu() {
  const input = el("input", {
    type: "text",
    placeholder: "0765+42+2E21BD0F+93",
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });
  const outcome = el("p", { class: "outcome", "aria-live": "polite" });

  async function open() {
    await openId(input.value);
    if (!table.complaint) return element.close();
    outcome.textContent = table.complaint(words());
    setTable({ complaint: null });
  }

  async function copy() {
    input.value = table.layout?.id ?? "";
    try {
      await navigator.clipboard.writeText(input.value);
      outcome.textContent = words().copied;
    } catch {
      input.select();
      outcome.textContent = words().copyByHand;
    }
  }

  /** @type {(label: (words: Words) => string, action: () => unknown, hidden?: () => boolean) => HTMLElement} */
  const choice = (label, action, hidden) =>
    textButton(
      label,
      () => {
        element.close();
        action();
      },
      { hidden, "data-single": true },
    );

  const form = el(
    "form",
    { class: "table-id" },
    field(
      live((w) => w.gameId),
      input,
    ),
    el(
      "button",
      { class: "primary" },
      live((w) => w.openId),
    ),
    textButton((w) => w.copyId, copy, { hidden: unlessAt("moves", "play") }),
  );
  on(form, "submit", (event) => {
    event.preventDefault();
    open();
  });
  // A pasted ID replaces the one on show.
  on(input, "focus", () => input.select());

  const element = dialog(
    "table-menu",
    live((w) => w.menu),
    el(
      "div",
      { class: "table-choices" },
      choice((w) => w.newGame, newGame),
      choice((w) => w.deal, deal),
      choice(
        (w) => w.rearrange,
        rearrange,
        () => !isAt("moves", "play") || table.sitting.solo !== null,
      ),
      choice(
        (w) => w.openAsPuzzle,
        () => table.layout && openBoard(table.layout.grid, isAt("moves") ? "solve" : "play"),
        unlessAt("moves", "play"),
      ),
    ),
    form,
    outcome,
    keyList(live((w) => w.tableKeys)),
    el(
      "p",
      { class: "help" },
      live((w) => w.credit),
    ),
  );

  function show() {
    input.value = table.layout?.id ?? "";
    outcome.textContent = "";
    element.showModal();
  }

  return { element, input, show };
}
