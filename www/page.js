import { notify } from "./app/actions.js";
import { header } from "./app/header.js";
import { state, watch } from "./app/store.js";
import { checkPage } from "./check/mount.js";
import { iconButton } from "./controls/controls.js";
import { el } from "./controls/dom.js";
import { puzzleHeader } from "./puzzle/header.js";
import { puzzleDialogs, puzzlePage } from "./puzzle/mount.js";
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

export function page() {
  return [
    header(puzzleHeader()),
    el("main", {}, notice(), puzzlePage(), tablePage(), checkPage(), announcer()),
    ...puzzleDialogs(),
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
