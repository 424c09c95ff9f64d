import { notify, showDialog } from "../actions/screen.js";
import { showsPuzzle } from "../state/derived.js";
import { state, watch } from "../state/store.js";
import { wordsOf } from "../words/index.js";
import { checkPage } from "./check.js";
import { iconButton } from "./controls.js";
import { el, on } from "./dom.js";
import { editCard } from "./edit.js";
import { explainCards } from "./explain.js";
import { header } from "./header.js";
import { playedCard, solutionCard } from "./moves.js";
import { newPuzzleDialog } from "./new-puzzle.js";
import { playCard } from "./play.js";
import { rules } from "./rules.js";
import { shareDialog } from "./share.js";
import { stage } from "./stage.js";
import { tablePage } from "./table.js";
import { textCard } from "./text-box.js";

const notice = () =>
  el(
    "div",
    { class: "notice", hidden: (_, s) => s.notice === null },
    el("p", { role: "alert" }, (w, s) => s.notice?.(w) ?? ""),
    iconButton(
      "close",
      (w) => w.dismiss,
      () => notify(null),
      {
        class: "small square quiet",
      },
    ),
  );

function announcer() {
  const region = el("div", { id: "announcer", class: "unseen", "aria-live": "polite" });
  watch(
    (s) => [s.announcement],
    // A new element each time, so that the same words are read again.
    () => region.replaceChildren(el("p", {}, state.announcement?.phrase(wordsOf(state)) ?? "")),
  );
  return region;
}

/** @type {(name: typeof state.dialog, element: HTMLDialogElement) => HTMLElement} */
function shownAs(name, element) {
  watch(
    (s) => [s.dialog === name],
    () => (state.dialog === name ? element.showModal() : element.close()),
  );
  // The event comes late, perhaps after the dialog has been opened again.
  return on(element, "close", () => !element.open && state.dialog === name && showDialog(null));
}

export function page() {
  const side = el(
    "div",
    { class: "side" },
    editCard(),
    textCard(),
    solutionCard(),
    playCard(),
    playedCard(),
    ...explainCards(),
    rules(),
  );
  watch(
    (s) => [s.mode, s.origin],
    () => side.scrollTo(0, 0),
  );
  return [
    header(),
    el(
      "main",
      {},
      notice(),
      el("div", { class: "workspace", hidden: (_, s) => !showsPuzzle(s) }, stage(side), side),
      tablePage(),
      checkPage(),
      announcer(),
    ),
    shownAs("share", shareDialog()),
    shownAs("newPuzzle", newPuzzleDialog()),
  ];
}

/** What stands in for the page when the module does not start. */
export const failure = () =>
  el(
    "main",
    { class: "failure" },
    el("h1", {}, (w) => w.title),
    el("p", { role: "alert" }, (w) => w.unsupported),
  );
