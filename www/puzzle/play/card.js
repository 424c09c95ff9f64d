import { state } from "../../app/store.js";
import { ROBOTS } from "../../board/grid.js";
import { lookOf } from "../../canvas/looks.js";
import { button, card, outside, pad, robotChip } from "../../controls/controls.js";
import { el } from "../../controls/dom.js";
import { icon } from "../../controls/icons.js";
import { canTakeBack, hasWon, LAST_HINT, nameOf } from "../derived.js";
import { generatePuzzle } from "../new/actions.js";
import { redo } from "../work/actions.js";
import { askForHint, restart, selectRobot, slide, takeBack } from "./actions.js";

/**
 * With no move made there is nothing to restart, and Redo takes that button's place.
 * @param {import("../state.js").State} state
 */
const offersRedo = ({ played, future }) => played.length === 0 && future.length > 0;

/** Hints, and after a win the next puzzle. It is one button, so that the focus stays. */
const onward = () =>
  button(
    {
      class: (_, s) => `primary ${hasWon(s) ? "won" : "unwon"}`,
      "data-single": (_, s) => hasWon(s),
      "aria-disabled": (_, s) =>
        !hasWon(s) && (s.hintLevel === LAST_HINT || s.outlook.kind === "unsolvable"),
    },
    () => (hasWon(state) ? generatePuzzle(true) : askForHint()),
    icon("hint"),
    icon("dice"),
    (w, s) => (hasWon(s) ? w.nextPuzzle : s.hintLevel === 0 ? w.hint : w.nextHint),
  );

export const playBar = () =>
  el(
    "div",
    { class: "bar", hidden: outside("play") },
    button({ "aria-disabled": (_, s) => !canTakeBack(s) }, takeBack, icon("undo"), (w) => w.undo),
    button(
      { hidden: (_, s) => offersRedo(s), "aria-disabled": (_, s) => s.played.length === 0 },
      restart,
      icon("restart"),
      (w) => w.restart,
    ),
    button({ hidden: (_, s) => !offersRedo(s) }, redo, icon("redo"), (w) => w.redo),
    onward(),
  );

export function playCard() {
  const robots = ROBOTS.map((robot) =>
    button(
      {
        class: "square",
        hidden: (_, s) => !s.grid.robots[robot],
        "aria-label": (w, s) => w.robotName(nameOf(s.grid, robot)),
        "aria-pressed": (_, s) => s.selected === robot,
      },
      () => selectRobot(robot),
      robotChip((_, s) => lookOf(s.grid, robot)),
    ),
  );
  return card(
    { class: "card untitled", hidden: outside("play") },
    (w) => w.controls,
    el(
      "div",
      { class: "gamepad" },
      el("div", { class: "robots" }, ...robots),
      pad(slide, { "aria-disabled": (_, s) => hasWon(s) }),
    ),
    el("p", { class: "help for-mouse" }, (w) => w.playHelp),
    el("p", { class: "help for-finger" }, (w) => w.playHelpByTouch),
  );
}
