/** @import { Attributes } from "./controls.js" */
import { askForHint, LAST_HINT, restart, selectRobot, slide, takeBack } from "../actions/game.js";
import { DIRECTIONS, ROBOTS } from "../board/grid.js";
import { hasWon } from "../state/derived.js";
import { button, card, iconButton, outside, robotChip } from "./controls.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";

export function playBar() {
  /** @type {Attributes} */
  const oncePlayed = { "aria-disabled": (_, s) => s.played.length === 0 };
  return el(
    "div",
    { class: "bar", hidden: outside("play") },
    button(oncePlayed, takeBack, icon("undo"), (w) => w.undo),
    button(oncePlayed, restart, icon("restart"), (w) => w.restart),
    button(
      {
        class: "primary",
        "aria-disabled": (_, s) =>
          hasWon(s) || s.hintLevel === LAST_HINT || s.outlook.kind === "unsolvable",
      },
      askForHint,
      icon("hint"),
      (w, s) => (s.hintLevel === 0 ? w.hint : w.nextHint),
    ),
  );
}

export function playCard() {
  const robots = ROBOTS.map((robot) =>
    button(
      {
        class: "square",
        hidden: (_, s) => !s.grid.robots[robot],
        "aria-label": (w) => w.robotName(robot),
        "aria-pressed": (_, s) => s.selected === robot,
      },
      () => selectRobot(robot),
      robotChip(robot),
    ),
  );
  const pad = DIRECTIONS.map((direction) =>
    iconButton(
      direction,
      (w) => w.directions[direction],
      () => slide(direction),
      {
        class: `square ${direction}`,
        "aria-disabled": (_, s) => hasWon(s),
      },
    ),
  );
  return card(
    { hidden: outside("play") },
    (w) => w.controls,
    el(
      "div",
      { class: "gamepad" },
      el("div", { class: "robots" }, ...robots),
      el("div", { class: "pad" }, ...pad),
    ),
    el("p", { class: "help" }, (w) => w.playHelp),
  );
}
