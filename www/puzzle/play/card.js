import { gamepad, playBar } from "../../../js/controls/bars.js";
import { button, card, outside } from "../../controls/controls.js";
import { el, following } from "../../controls/dom.js";
import { PATHS } from "../../controls/icons.js";
import { game } from "../game.js";
import { generatePuzzle } from "../new/actions.js";
import { redo, undo } from "../work/actions.js";

export function playControls() {
  const bar = playBar(game, { icon: PATHS.dice, action: () => generatePuzzle(true) });
  return following(bar.element, (w, s) => {
    bar.element.hidden = s.mode !== "play";
    bar.update(w, s.game, w.nextPuzzle);
  });
}

export function playCard() {
  const pad = gamepad(game);
  return card(
    { class: "card untitled", hidden: outside("play") },
    (w) => w.controls,
    following(pad.element, (w, s) => pad.update(w, s.game)),
    el("p", { class: "help for-mouse" }, (w) => w.playHelp),
    el("p", { class: "help for-finger" }, (w) => w.playHelpByTouch),
  );
}

/** In Play, Undo and Redo are about moves. These go through the boards, each with its game. */
export const boardHistory = () =>
  el(
    "div",
    {
      class: "fields",
      hidden: (_, s) => s.mode !== "play" || s.past.length + s.future.length === 0,
    },
    button(
      { class: "small", "aria-disabled": (_, s) => s.past.length === 0 },
      undo,
      (w) => w.earlierBoard,
    ),
    button(
      { class: "small", "aria-disabled": (_, s) => s.future.length === 0 },
      redo,
      (w) => w.laterBoard,
    ),
  );
