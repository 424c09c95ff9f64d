/** @import { Phrase } from "./words/index.js" */

import { header } from "./app/header.js";
import { notice } from "./app/notice.js";
import { showsPuzzle } from "./app/state.js";
import { state, watch } from "./app/store.js";
import { checkPage } from "./check/mount.js";
import { el } from "./controls/dom.js";
import { puzzleHeader } from "./puzzle/header.js";
import { puzzleDialogs, puzzlePage } from "./puzzle/mount.js";
import { tablePage } from "./table/mount.js";
import { wordsOf } from "./words/index.js";

function announcer() {
  const region = el("div", { id: "announcer", class: "unseen", "aria-live": "polite" });
  watch(
    (s) => [s.announcement],
    // A new element each time, so that the same words are read again.
    () => region.replaceChildren(el("p", {}, state.announcement?.phrase(wordsOf(state)) ?? "")),
  );
  return region;
}

export function page() {
  return [
    header(puzzleHeader()),
    el(
      "main",
      {},
      notice((_, s) => showsPuzzle(s)),
      puzzlePage(),
      tablePage(),
      checkPage(),
      announcer(),
    ),
    ...puzzleDialogs(),
  ];
}

/** @param {HTMLElement} message What stands in for the page. */
const standIn = (message) =>
  el(
    "main",
    { class: "stand-in" },
    el("h1", {}, (w) => w.title),
    message,
  );

export const loading = () =>
  standIn(el("p", { class: "row loading" }, el("span", { class: "spinner" }), (w) => w.loading));

/** @param {Phrase} cause */
export const failure = (cause) => standIn(el("p", { role: "alert" }, cause));
