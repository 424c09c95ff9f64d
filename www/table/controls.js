// What lies under the board: the robots and arrows, the solution, the rules and the buttons.

import { state, watch } from "../app/store.js";
import { COLORS } from "../board/grid.js";
import { lookOfColor } from "../canvas/looks.js";
import { button, iconButton, pad, robotChip, toggle } from "../controls/controls.js";
import { el } from "../controls/dom.js";
/** @import { Color } from "ricochet-robot" */
/** @import { Attributes } from "../controls/controls.js" */
/** @import { Result, Stage } from "./state.js" */
/** @import { Words } from "./words.js" */
import { cancelSearch, movesOf } from "../engine/search.js";
import * as round from "./round.js";
import * as setup from "./setup.js";
import { inTurn } from "./sitting.js";
import { endingOf, isAt, LAST_HINT, scoreOf, table } from "./state.js";
import { hasDeflectors } from "./status.js";
import { live, words } from "./words.js";

/** @type {(...stages: Stage[]) => () => boolean} */
export const unlessAt =
  (...stages) =>
  () =>
    !isAt(...stages);

/** @type {(label: (words: Words) => string, action: () => unknown, attributes?: Attributes) => HTMLElement} */
export const textButton = (label, action, attributes = {}) =>
  button(attributes, action, live(label));

/** @param {Color} color */
function robotButton(color) {
  const isAbsent = () => !table.sitting.robots[color];
  return button(
    {
      class: () => (isAbsent() ? "square absent" : "square"),
      hidden: () => isAt("play") && isAbsent(),
      "aria-label": live((w) => (color === "silver" && isAbsent() ? w.addSilver : w.colors[color])),
      "aria-pressed": live(
        (_, { sitting }) => color === (isAt("play") ? sitting.chosen : sitting.toPlace[0]),
      ),
    },
    () => inTurn(() => (isAt("play") ? round.chooseRobot(color) : setup.pickUp(color))),
    robotChip(lookOfColor(color)),
  );
}

function gamepad() {
  const isIdle = live(
    (_, { sitting: { chosen, robots }, layout }) => !(chosen && robots[chosen]) || layout?.solved,
  );
  return el(
    "div",
    { class: "table-pad", hidden: unlessAt("robots", "target", "play") },
    el(
      "div",
      { class: "table-robots" },
      ...COLORS.map(robotButton),
      textButton((w) => w.removeSilver, setup.removeSilver, {
        hidden: live((_, { sitting }) => sitting.toPlace[0] !== "silver" || !sitting.robots.silver),
      }),
    ),
    pad((direction) => (isAt("play") ? round.slide : setup.nudge)(direction), {
      "aria-disabled": isIdle,
    }),
  );
}

function solution() {
  const list = el("ol", {
    class: "table-moves",
    hidden: unlessAt("moves"),
    "aria-label": live((w) => w.solution),
  });
  watch(
    () => [isAt("moves") && movesOf(table.answer), state.language],
    () => {
      const grid = isAt("moves") ? table.layout?.grid : undefined;
      const items = (grid ? movesOf(table.answer) : []).map(({ robot, direction }, index) => {
        const color = round.colorOf(/** @type {NonNullable<typeof grid>} */ (grid), robot);
        const chip = robotChip({ ...lookOfColor(color), mark: String(index + 1) });
        const text = words().shortMove(direction, color);
        return el(
          "li",
          {},
          button({ class: "move" }, () => round.goToStep(index + 1), chip, text),
        );
      });
      list.replaceChildren(...items);
    },
  );
  watch(
    () => [table.step, state.language],
    () => {
      list.querySelector("[aria-current]")?.removeAttribute("aria-current");
      const item = list.querySelectorAll("button")[table.step - 1];
      item?.setAttribute("aria-current", "step");
      item?.scrollIntoView({ block: "nearest" });
    },
  );
  return list;
}

/** @type {(result: Result, index: number) => HTMLElement} */
function resultItem({ moves, fewest }, index) {
  const label = words().describeResult(index + 1, moves, fewest);
  return el(
    "li",
    { title: label, "data-perfect": moves !== null && moves === fewest },
    el("span", { "aria-hidden": true }, `${moves ?? "–"}/${fewest ?? "–"}`),
    el("span", { class: "unseen" }, label),
  );
}

function results() {
  const list = el("ol", { class: "table-results", hidden: unlessAt("score") });
  watch(
    () => [table.sitting.solo, state.language],
    () => list.replaceChildren(...(table.sitting.solo?.results.map(resultItem) ?? [])),
  );
  return list;
}

function switches() {
  const deflectors = toggle(
    live((w) => w.deflectors),
    live((_, t) => t.sitting.deflectors),
    async (isOn) => {
      await setup.setRule({ deflectors: isOn });
      // The package may have refused.
      Object.assign(deflectors.querySelector("input") ?? {}, { checked: table.sitting.deflectors });
    },
  );
  return el(
    "div",
    { class: "table-switches", hidden: unlessAt("robots", "target", "moves", "play") },
    toggle(
      live((w) => w.ruleNames.mustTurn),
      live((_, t) => t.sitting.mustTurn),
      (mustTurn) => setup.setRule({ mustTurn }),
    ),
    el("div", { hidden: live((_, t) => !hasDeflectors(t)) }, deflectors),
    el(
      "div",
      { hidden: live((_, t) => t.sitting.solo !== null) },
      toggle(
        live((w) => w.hideAnswer),
        live((_, t) => t.hides),
        setup.setHides,
      ),
    ),
    el(
      "span",
      { hidden: live((_, t) => !t.sitting.solo?.results.length) },
      live((w, t) => w.scoreSoFar(scoreOf(t.sitting.solo?.results ?? []))),
    ),
  );
}

/** Cancels a long search, and starts a stopped one again. */
function searchButton() {
  const isStopped = () => table.answer.kind === "stopped";
  const isSlow = () => table.answer.kind === "searching" && table.answer.slow;
  return textButton(
    (w) => (isStopped() ? w.searchAgain : w.cancel),
    () => (isStopped() ? round.searchAgain() : cancelSearch()),
    { hidden: () => !isAt("moves") || !(isStopped() || isSlow()), "data-single": true },
  );
}

function actions() {
  const playing = { hidden: unlessAt("play") };
  /** @type {(name: "previous" | "next", label: (words: Words) => string, stride: number) => HTMLElement} */
  const stepButton = (name, label, stride) =>
    iconButton(name, live(label), () => round.goToStep(table.step + stride), {
      hidden: live((_, t) => !isAt("moves") || movesOf(t.answer).length === 0),
      "aria-disabled": live((_, t) => t.step === (stride > 0 ? movesOf(t.answer).length : 0)),
    });
  return el(
    "div",
    { class: "table-actions", hidden: unlessAt("moves", "play", "score") },
    textButton((w) => w.number, round.revealNumber, {
      ...playing,
      "aria-disabled": live((_, t) => t.sitting.revealed !== "nothing" || t.layout?.solved),
    }),
    textButton((w) => w.hint, round.askForHint, {
      ...playing,
      "aria-disabled": live((_, t) => t.hintLevel === LAST_HINT || t.layout?.solved),
    }),
    stepButton("previous", (w) => w.previousStep, -1),
    stepButton("next", (w) => w.nextStep, 1),
    searchButton(),
    // One button for both ways, so that the keyboard's focus stays.
    textButton(
      (w) => (isAt("moves") ? w.myMoves : w.allMoves),
      () => round.showMoves(!isAt("moves")),
      { hidden: unlessAt("moves", "play"), "data-single": true },
    ),
    textButton(
      (w) => (isAt("score") ? w.deal : w.nextRound),
      () => (isAt("score") ? setup.deal() : round.nextRound()),
      {
        class: "primary",
        "data-single": true,
        "aria-disabled": live((_, t) => !isAt("score") && !endingOf(t)),
      },
    ),
  );
}

export const controls = () =>
  el(
    "div",
    { class: "table-controls", hidden: () => isAt("tiles") },
    gamepad(),
    solution(),
    results(),
    switches(),
    actions(),
  );
