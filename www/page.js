import { notify, showDialog } from "./app/actions.js";
import { header } from "./app/header.js";
import { state, watch } from "./app/store.js";
import { checkPage } from "./check/mount.js";
import { iconButton } from "./controls/controls.js";
import { el, on } from "./controls/dom.js";
import { showsPuzzle } from "./puzzle/derived.js";
import { editCard } from "./puzzle/edit/card.js";
import { textCard } from "./puzzle/entry/text-box.js";
import { explainCards } from "./puzzle/explain/cards.js";
import { newPuzzleDialog } from "./puzzle/new/dialog.js";
import { playCard } from "./puzzle/play/card.js";
import { rules } from "./puzzle/rules.js";
import { playedCard, solutionCard } from "./puzzle/solve/moves.js";
import { stage } from "./puzzle/stage/stage.js";
import { shareDialog } from "./puzzle/work/share.js";
import { tablePage } from "./table/mount.js";
import { wordsOf } from "./words/index.js";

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
