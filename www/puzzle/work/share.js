/** @import { Phrase } from "../../words/index.js" */
/** @import { Live } from "../../controls/dom.js" */

import { addressOf, toFragment } from "../../address/link.js";
import { state, watch } from "../../app/store.js";
import { button, dialog, field } from "../../controls/controls.js";
import { el, on } from "../../controls/dom.js";
import { run } from "../../engine/pool.js";
import { wordsOf } from "../../words/index.js";
import { staleNote } from "../solve/status.js";
import { depict } from "../stage/depict.js";
import { toPicture } from "./picture.js";

// A longer link is copied whole, but not laid out.
const MOST_SHOWN = 2000;

/** @param {boolean} asPuzzle Whether to show the start alone, with no move of anyone's. */
async function savePicture(asPuzzle) {
  const view = depict(state);
  const bare = {
    robots: state.grid.robots,
    route: null,
    search: undefined,
    hint: null,
    selected: null,
  };
  const picture = await toPicture(asPuzzle ? { ...view, ...bare } : view);
  if (!picture) return false;
  const href = URL.createObjectURL(picture);
  el("a", { href, download: "ricochet-robot.png" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

export function shareDialog() {
  const asPuzzle = el("input", { type: "checkbox", role: "switch" });
  const linkBox = el("input", { type: "text", readonly: true });
  const outcome = el("p", { class: "help outcome", "aria-live": "polite" });
  const manual = el("textarea", { readonly: true, "aria-label": (w) => w.textToCopy });
  /** @type {Promise<string[]>} */
  let rows;
  let link = "";

  /** @param {Phrase} phrase */
  const say = (phrase) => outcome.replaceChildren(phrase(wordsOf(state)));

  function showLink() {
    const ownMode = state.mode === "explain" ? "explain" : "solve";
    const fragment = toFragment(state.grid, asPuzzle.checked ? "play" : ownMode);
    link = fragment && addressOf(fragment);
    linkBox.value = link.length > MOST_SHOWN ? wordsOf(state).longLink(link.length) : link;
    // It may hold the other kind of link.
    manual.hidden = true;
    say((w) => (link ? "" : w.tooLargeForLink));
  }

  /** @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      say((w) => w.copied);
    } catch {
      Object.assign(manual, { hidden: false, value: text }).select();
      say((w) => w.copyByHand);
    }
  }

  /** @type {(label: Live<string>, write: (rows: string[]) => string) => HTMLElement} */
  const copyButton = (label, write) => button({}, async () => copy(write(await rows)), label);

  watch(
    (s) => [s.dialog === "share" && s.grid],
    () => {
      if (state.dialog !== "share") return;
      // Started now, because a browser allows copying only just after a click.
      rows = run("format", state.grid);
      asPuzzle.checked = state.mode === "play";
      showLink();
    },
  );

  return dialog(
    "share-title",
    (w) => w.share,
    staleNote(),
    el(
      "div",
      { class: "link" },
      field(
        (w) => w.link,
        on(linkBox, "focus", () => linkBox.select()),
      ),
      button(
        { class: "primary", autofocus: true },
        () => link && copy(link),
        (w) => w.copyLink,
      ),
    ),
    el("label", { class: "switch" }, on(asPuzzle, "change", showLink), (w) => w.opensInPlay),
    el(
      "div",
      { class: "fields divided" },
      copyButton(
        (w) => w.copyText,
        (lines) => lines.join("\n"),
      ),
      copyButton((w) => w.copyJson, JSON.stringify),
      button(
        {},
        async () => (await savePicture(asPuzzle.checked)) || say((w) => w.unexpected),
        (w) => w.savePng,
      ),
    ),
    manual,
    outcome,
  );
}
