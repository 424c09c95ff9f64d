// Each entry in the tab's history owns its work, under an ID in `history.state`. The address only
// mirrors that work, and may lag behind it. So an address is read as a link only on an entry that
// has no work yet, and a reload, Back and Forward all find the work as it was left.
//
// A reload that overtakes a change of address loses `history.state`. The saved work therefore also
// knows the last addresses that its entry had.

import { addressOf, toFragment } from "../../address/link.js";
import { notify, setMode } from "../../app/actions.js";
import { state, watch } from "../../app/store.js";
import { throttled } from "../../app/timing.js";
import { run } from "../../engine/pool.js";
import { rememberScreen, wasAtTable } from "../../storage/preferences.js";
import { shownComparison } from "../derived.js";
import { FIRST_BOARD } from "../new/examples.js";
import { restore } from "./actions.js";
/** @import { State } from "../state.js" */
import { openLink } from "./links.js";
import { fingerprint, loadLatestWork, loadWork, saveWork } from "./saved.js";

// Safari allows 100 changes of address in 30 seconds.
const WRITE_INTERVAL_MS = 320;
const ADDRESSES_KEPT = 16;

/**
 * The entry whose work is in the state, or null while another is being opened. `fragment` is what
 * its address holds. A link that did not open stays there while the state is as it `wasOnRefusal`.
 * @type {{ id: string, fragment: string, wasOnRefusal?: State } | null}
 */
let entry = null;
/** @type {AbortController | undefined} */
let entering;
let wasSaved = true;
/** @type {number[]} The entry's last addresses, as fingerprints. */
let addresses = [];

/** @param {State} s */
const addressed = (s) => [s.grid, s.text, s.mode, shownComparison(s)];

function writeAddress() {
  if (!entry || location.hash !== entry.fragment) return;
  const refused = entry.wasOnRefusal && addressed(entry.wasOnRefusal);
  if (refused?.every((value, index) => value === addressed(state)[index])) return;
  const fragment = toFragment(state.grid, state.mode, shownComparison(state));
  if (fragment === entry.fragment && history.state?.entry === entry.id) return;
  if (!fragment && entry.fragment) notify((w) => w.tooLargeForLink);
  history.replaceState({ entry: entry.id }, "", addressOf(fragment));
  entry = { id: entry.id, fragment };
  addresses = [...addresses, fingerprint(fragment)].slice(-ADDRESSES_KEPT);
}

function save() {
  if (!entry) return;
  const isSaved = saveWork(entry.id, state, addresses);
  const holdsMore = state.text !== null || !entry.fragment;
  if (wasSaved && !isSaved && holdsMore) notify((w) => w.notSaved);
  wasSaved = isSaved || !holdsMore;
}

/**
 * Opens the address of an entry without work. Returns whether it was good.
 * @typedef {(signal: AbortSignal) => Promise<boolean>} Opener
 */

/** @type {Opener} */
const openAddress = async (signal) => !location.hash || openLink(location.hash, signal);

/**
 * A page that has just loaded has nothing for a link to go on top of, so this first takes the tab's
 * newest work, or else the first board.
 * @type {Opener}
 */
async function openFirstAddress(signal) {
  const latest = await loadLatestWork();
  const work = latest?.work ?? { grid: await run("parse", FIRST_BOARD) };
  if (signal.aborted) return false;
  restore(work);
  if (latest) return latest.ownsAddress || openAddress(signal);
  if (!location.hash && wasAtTable()) setMode("table");
  const isGood = await openAddress(signal);
  if (isGood) restore({ past: [] });
  return isGood;
}

/** @param {Opener} open */
async function enter(open) {
  save();
  entry = null;
  entering?.abort();
  entering = new AbortController();
  const { signal } = entering;
  const id = history.state?.entry;
  const work = id && (await loadWork(id));
  if (signal.aborted) return;
  if (work) restore(work);
  const isGood = work || (await open(signal));
  if (signal.aborted) return;
  entry = {
    id: work ? id : crypto.getRandomValues(new BigUint64Array(1))[0].toString(36),
    fragment: location.hash,
    wasOnRefusal: isGood ? undefined : state,
  };
  addresses = isGood ? [fingerprint(location.hash)] : [];
  writeAddress();
}

/** Sets the first state, and starts again if the visitor moves to another entry meanwhile. */
export async function restoreSession() {
  let latest = enter(openFirstAddress);
  const restart = () => {
    latest = enter(openFirstAddress);
  };
  addEventListener("popstate", restart);
  for (let awaited; awaited !== latest; ) {
    awaited = latest;
    await awaited;
  }
  removeEventListener("popstate", restart);
}

export function followSession() {
  watch(addressed, throttled(WRITE_INTERVAL_MS, writeAddress));
  watch(
    (s) => [
      ...addressed(s),
      s.past,
      s.choice,
      s.corrections,
      s.problem,
      s.history,
      s.selected,
      s.recipe,
    ],
    throttled(WRITE_INTERVAL_MS, save),
  );
  watch(
    (s) => [s.mode === "table"],
    () => rememberScreen(state.mode === "table"),
  );
  // A phone may end a hidden tab without any other event.
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  // An entry whose work could not be read keeps it, for a fresh page to try again.
  addEventListener("popstate", () => enter(openAddress).catch(() => location.reload()));
}
