/** @import { Move } from "ricochet-robot" */
import { goToStep } from "../actions/timeline.js";
import { shownMoves } from "../state/derived.js";
import { state, update, watch } from "../state/store.js";
import { wordsOf } from "../words/index.js";
import { button, card, outside, robotChip } from "./controls.js";
import { el, on } from "./dom.js";
import { icon } from "./icons.js";

// A longer list is shown a page at a time, around the current move.
const PAGE = 200;

/** @type {(step: number) => number} */
const pageStart = (step) => Math.floor(Math.max(0, step - 1) / PAGE) * PAGE;

/** @type {(move: Move, index: number) => Node[]} */
function moveParts(move, index) {
  const w = wordsOf(state);
  return [
    el("span", { class: "number" }, String(index + 1)),
    robotChip(move.robot),
    icon(move.direction),
    el("span", { class: "direction" }, w.directions[move.direction]),
    el("span", { class: "place" }, w.shortCell(move.to)),
  ];
}

/** @type {(move: Move, index: number) => HTMLElement} */
function solutionItem(move, index) {
  const item = button({ class: "move" }, () => goToStep(index + 1), ...moveParts(move, index));
  on(
    item,
    "pointerenter",
    (event) => event.pointerType !== "touch" && update({ pointedMove: index }),
  );
  on(item, "focus", () => item.matches(":focus-visible") && update({ pointedMove: index }));
  on(item, "pointerleave", () => update({ pointedMove: null }));
  on(item, "blur", () => update({ pointedMove: null }));
  return el("li", {}, item);
}

/**
 * Scrolls the list alone. `scrollIntoView` would carry a phone's page away from the board.
 * @type {(list: HTMLElement, item: HTMLElement) => void}
 */
function keepInView(list, { offsetTop, offsetHeight }) {
  const least = offsetTop + offsetHeight - list.clientHeight;
  list.scrollTop = Math.max(least, Math.min(offsetTop, list.scrollTop));
}

export function solutionCard() {
  const list = el("ol", { class: "moves" });
  watch(
    (s) => [s.mode === "solve" && shownMoves(s), pageStart(s.step), s.language],
    () => {
      const start = pageStart(state.step);
      const moves = state.mode === "solve" ? shownMoves(state).slice(start, start + PAGE) : [];
      list.replaceChildren(...moves.map((move, index) => solutionItem(move, start + index)));
    },
  );
  watch(
    (s) => [s.step, s.language],
    () => {
      list.querySelector("[aria-current]")?.removeAttribute("aria-current");
      const item = list.querySelectorAll("button")[state.step - 1 - pageStart(state.step)];
      item?.setAttribute("aria-current", "step");
      if (item) keepInView(list, item);
    },
  );
  const pageNote = el(
    "p",
    { class: "help", hidden: (_, s) => shownMoves(s).length <= PAGE },
    (w, s) =>
      w.movesShown(pageStart(s.step) + 1, Math.min(shownMoves(s).length, pageStart(s.step) + PAGE)),
  );
  return card(
    { class: "card shrinking", hidden: (w, s) => outside("solve")(w, s) || !shownMoves(s).length },
    (w) => w.solution,
    list,
    pageNote,
  );
}

export function playedCard() {
  const list = el("ol", { class: "moves", tabindex: 0, "aria-label": (w) => w.yourMoves });
  const element = card(
    { class: "card shrinking", hidden: (_, s) => s.mode !== "play" || s.played.length === 0 },
    (w) => w.yourMoves,
    list,
  );
  watch(
    (s) => [s.played, s.language],
    () => {
      const start = Math.max(0, state.played.length - PAGE);
      const items = state.played
        .slice(start)
        .map((move, index) => el("li", { class: "move" }, ...moveParts(move, start + index)));
      list.replaceChildren(...items);
      list.scrollTop = list.scrollHeight;
    },
  );
  return element;
}
