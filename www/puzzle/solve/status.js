// The answer in large type, with the rules that are on and one sentence under it.

import { toneOf } from "../../../js/play/lines.js";
import { state } from "../../app/store.js";
import { button } from "../../controls/controls.js";
import { el } from "../../controls/dom.js";
/** @import { State } from "../state.js" */
/** @import { Live } from "../../controls/dom.js" */
import { showDialog, showTextBox } from "../actions.js";
import { awaitedSearch, isStale, rulesOn } from "../derived.js";
import { game, tryAgain } from "../game.js";
import { progressLine, showsAnswer, solverFailed, statusLines } from "./answer-words.js";

/**
 * Whether the page says that there is no solution, for which a judge expects -1.
 * @type {Live<boolean>}
 */
const saysNoSolution = (w, s) =>
  s.steadyAnswer.kind === "unsolvable" && statusLines(w, s)[0] === w.noSolution;

/** @type {(state: State) => "cancel" | "retry" | undefined} */
function searchButton(state) {
  if (showsAnswer(state) && isStale(state)) return solverFailed(state) ? "retry" : undefined;
  const search = awaitedSearch(state);
  if (search.kind === "searching") return search.slow ? "cancel" : undefined;
  const isMissed =
    state.mode === "play" ? state.game.hintLevel > 0 || state.game.solved : showsAnswer(state);
  return search.kind === "stopped" && isMissed ? "retry" : undefined;
}

/**
 * Outside the status region, or a screen reader would read it several times a second.
 * @param {boolean} isInline Whether it takes the place of the answer's detail.
 */
const searchBar = (isInline) =>
  el(
    "div",
    {
      class: isInline ? "search inline" : "search aside",
      hidden: (_, s) => showsAnswer(s) !== isInline || !searchButton(s),
    },
    button(
      { class: "small", "data-single": true },
      () => (searchButton(state) === "cancel" ? game.cancelSearch() : tryAgain()),
      (w, s) => {
        if (searchButton(s) === "cancel") return w.cancel;
        return solverFailed(s) ? w.tryAgain : w.searchAgain;
      },
    ),
    el("span", { class: "spinner", hidden: (_, s) => searchButton(s) !== "cancel" }),
    el("span", { class: "progress" }, (w, s) =>
      showsAnswer(s) === isInline ? progressLine(w, s) : "",
    ),
  );

/** In Play and Explain the detail is needed, and the search is an aside. */
export const searchAside = () => searchBar(false);

/**
 * Goes wherever the last good board is used with the text out of sight.
 * @param {Live<boolean>} [isNeedless]
 */
export const staleNote = (isNeedless) =>
  el(
    "div",
    { class: "stale", hidden: (w, s) => !s.problem || Boolean(isNeedless?.(w, s)) },
    el("p", {}, (w, s) => (s.legend.length > 0 ? w.guessedBoard : w.staleBoard)),
    button(
      { class: "small", "data-single": true },
      () => {
        showDialog(null);
        showTextBox();
      },
      (w) => w.showText,
    ),
  );

export function status() {
  const region = el(
    "div",
    { role: "status", "data-tone": (_, s) => (s.mode === "play" ? toneOf(s.game) : undefined) },
    el(
      "div",
      { class: "verdict" },
      el("p", { class: "headline" }, (w, s) => statusLines(w, s)[0]),
      el(
        "p",
        { class: "judged", title: (w) => w.judged, hidden: (w, s) => !saysNoSolution(w, s) },
        (w, s) => (saysNoSolution(w, s) ? "-1" : ""),
      ),
    ),
    el("p", { class: "rules-on", hidden: (_, s) => rulesOn(s.grid).length === 0 }, (w, s) =>
      rulesOn(s.grid)
        .map((rule) => w.ruleNames[rule].replaceAll(" ", "\u00a0"))
        .join(" · "),
    ),
    el("p", { class: "detail" }, (w, s) => statusLines(w, s)[1]),
    // Sighted visitors have this sentence under the text box.
    el("p", { class: "unseen" }, (w, s) =>
      s.problem && showsAnswer(s) && !s.reading ? w.problem(s.problem) : "",
    ),
  );
  return el("div", { class: "status", "data-mode": (_, s) => s.mode }, region, searchBar(true));
}
