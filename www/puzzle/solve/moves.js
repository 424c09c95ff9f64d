/** @import { Move } from "ricochet-robot" */
/** @import { State } from "../state.js" */

import { lookOf } from "../../../js/drawing/looks.js";
import { state, watch } from "../../app/store.js";
import { button, card, iconButton, robotChip } from "../../controls/controls.js";
import { el, on } from "../../controls/dom.js";
import { icon } from "../../controls/icons.js";
import { wordsOf } from "../../words/index.js";
import {
  cancelSolutions,
  findSolutions,
  MOST_SOLUTIONS,
  playback,
  pointAtMove,
  showSolution,
} from "./actions.js";

// A longer list is shown a page at a time, around the current move.
const PAGE = 200;

/** @type {(step: number) => number} */
const pageStart = (step) => Math.floor(Math.max(0, step - 1) / PAGE) * PAGE;

/** @type {(move: Move, index: number) => Node[]} */
function moveParts(move, index) {
  const [w, look] = [wordsOf(state), lookOf(state.grid, move.robot)];
  return [
    el("span", { class: "number" }, String(index + 1)),
    robotChip(look),
    icon(move.direction),
    el("span", { class: "direction" }, w.shortMove(move.direction, look.color)),
    el("span", { class: "place" }, w.shortCell(move.to)),
  ];
}

/** @type {(move: Move, index: number) => HTMLElement} */
function solutionItem(move, index) {
  const item = button({ class: "move" }, () => playback.goTo(index + 1), ...moveParts(move, index));
  // A list that scrolls under a resting mouse sends events too, but with no movement.
  on(item, "pointermove", ({ pointerType, movementX, movementY }) => {
    if (pointerType !== "touch" && (movementX || movementY)) pointAtMove(index);
  });
  on(item, "focus", () => item.matches(":focus-visible") && pointAtMove(index));
  on(item, "pointerleave", () => pointAtMove(null));
  on(item, "blur", () => pointAtMove(null));
  return el("li", {}, item);
}

/** @type {(state: State) => Move[][]} */
const listed = ({ solutions }) => (Array.isArray(solutions) ? solutions : []);

/** @type {(state: State) => number} */
const placeInList = (s) => listed(s).indexOf(s.playback.moves);

/** Asks for the other shortest solutions, and then steps between them. */
function otherSolutions() {
  /** @param {number} offset */
  const turn = (offset) => {
    const solutions = listed(state);
    showSolution(solutions[(placeInList(state) + offset + solutions.length) % solutions.length]);
  };
  /** @type {import("../../controls/controls.js").Attributes} */
  const arrow = { class: "small square quiet", hidden: (_, s) => listed(s).length < 2 };
  // One button throughout, so that the keyboard's focus stays.
  const ask = button(
    {
      class: "small quiet",
      "aria-live": "polite",
      hidden: (_, s) => s.game.answer.kind !== "solved",
    },
    () => {
      if (listed(state).length > 0) turn(1);
      else if (state.solutions === "searching") cancelSolutions();
      else findSolutions();
    },
    (w, s) =>
      typeof s.solutions === "string"
        ? w.otherSolutions[s.solutions]
        : w.solutionOf(
            placeInList(s) + 1,
            s.solutions.length,
            s.solutions.length === MOST_SOLUTIONS,
          ),
  );
  return [
    iconButton(
      "previous",
      (w) => w.previousSolution,
      () => turn(-1),
      arrow,
    ),
    ask,
    iconButton(
      "next",
      (w) => w.nextSolution,
      () => turn(1),
      arrow,
    ),
  ];
}

export function solutionCard() {
  const list = el("ol", { class: "moves" });
  watch(
    (s) => [s.playback.moves, pageStart(s.playback.step), s.language],
    () => {
      const start = pageStart(state.playback.step);
      const moves = state.playback.moves.slice(start, start + PAGE);
      list.replaceChildren(...moves.map((move, index) => solutionItem(move, start + index)));
    },
  );
  watch(
    (s) => [s.playback.step, s.language],
    () => {
      list.querySelector("[aria-current]")?.removeAttribute("aria-current");
      const item =
        list.querySelectorAll("button")[state.playback.step - 1 - pageStart(state.playback.step)];
      item?.setAttribute("aria-current", "step");
      item?.scrollIntoView({ block: "nearest" });
    },
  );
  const pageNote = el(
    "p",
    { class: "help", hidden: (_, s) => s.playback.moves.length <= PAGE },
    (w, s) =>
      w.movesShown(
        pageStart(s.playback.step) + 1,
        Math.min(s.playback.moves.length, pageStart(s.playback.step) + PAGE),
      ),
  );
  return el(
    "section",
    { class: "card shrinking", hidden: (_, s) => !s.playback.moves.length },
    el(
      "div",
      { class: "spread" },
      el("h2", {}, (w) => w.solution),
      ...otherSolutions(),
    ),
    list,
    pageNote,
  );
}

export function playedCard() {
  const list = el("ol", {
    class: "moves",
    tabindex: 0,
    "data-scrolls": true,
    "aria-label": (w) => w.yourMoves,
  });
  const element = card(
    { class: "card shrinking", hidden: (_, s) => s.mode !== "play" || s.game.played.length === 0 },
    (w) => w.yourMoves,
    list,
  );
  watch(
    (s) => [s.game.played, s.language, s.mode === "play"],
    () => {
      const start = Math.max(0, state.game.played.length - PAGE);
      const items = state.game.played
        .slice(start)
        .map((move, index) => el("li", { class: "move" }, ...moveParts(move, start + index)));
      list.replaceChildren(...items);
      list.scrollTop = list.scrollHeight;
    },
  );
  return element;
}
