// The Puzzle screen, put together.

import { notice } from "../app/notice.js";
import { state, watch } from "../app/store.js";
import { el, on } from "../controls/dom.js";
import { showDialog } from "./actions.js";
import { editCard } from "./edit/card.js";
import { followText } from "./entry/actions.js";
import { textCard } from "./entry/text-box.js";
import { listenToTransfers } from "./entry/transfer.js";
import { followExplain } from "./explain/actions.js";
import { explainCards } from "./explain/cards.js";
import { followGame, game } from "./game.js";
import { offPuzzle } from "./header.js";
import { listenToKeys } from "./keys.js";
import { followGenerator } from "./new/actions.js";
import { newPuzzleDialog } from "./new/dialog.js";
import { addParts } from "./parts.js";
import { boardHistory, playCard } from "./play/card.js";
import { rules } from "./rules.js";
import { followAnswer } from "./solve/actions.js";
import { playedCard, solutionCard } from "./solve/moves.js";
import { searchAside } from "./solve/status.js";
import { followView } from "./stage/actions.js";
import { stage } from "./stage/stage.js";
import { followHandedBoards } from "./work/actions.js";
import { listenToPastedLinks } from "./work/links.js";
import { followNotes } from "./work/notes.js";
import { followSession, restoreSession } from "./work/session.js";
import { shareDialog } from "./work/share.js";

/** Opens the saved work or the link, which also says which screen shows first. */
export async function startPuzzle() {
  addParts();
  await restoreSession();

  // Each of these may use what the ones above it derive.
  followNotes();
  followText();
  followView();
  followGame();
  followAnswer();
  followExplain();
  followGenerator();
  followSession();
  followHandedBoards();

  // The saved game is played before the page shows, so that no robot is seen to jump.
  await game.turn(() => {});

  listenToKeys();
  listenToPastedLinks();
  listenToTransfers();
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

export function puzzlePage() {
  const side = el(
    "div",
    { class: "side" },
    editCard(),
    textCard(),
    solutionCard(),
    playCard(),
    playedCard(),
    boardHistory(),
    ...explainCards(),
    rules(),
    searchAside(),
  );
  watch(
    (s) => [s.mode, s.origin],
    () => side.scrollTo(0, 0),
  );
  const panel = el("div", { class: "panel" }, side, notice(offPuzzle));
  return el("div", { class: "workspace", hidden: offPuzzle }, stage(side), panel);
}

export const puzzleDialogs = () => [
  shownAs("share", shareDialog()),
  shownAs("newPuzzle", newPuzzleDialog()),
];
