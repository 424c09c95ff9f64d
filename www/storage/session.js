// Keeps the address and the saved work in step with the state, in both directions.

import { commit } from "../actions/puzzle.js";
import { FIRST_BOARD } from "../board/examples.js";
import { sameGrid } from "../board/grid.js";
import { asProblem, run } from "../engine/pool.js";
import { state, update, watch } from "../state/store.js";
import { throttled } from "../state/timing.js";
import { addressOf, fromFragment, LinkError, toFragment } from "./link.js";
import { loadWork, saveWork } from "./saved.js";

// Safari allows 100 changes of address in 30 seconds.
const WRITE_INTERVAL_MS = 320;

/** The last fragment that this page wrote or opened. Any other is a link still to be opened. */
let knownFragment = "";
/** @type {AbortController | undefined} */
let opening;

/** Opens the link in the address as a step that can be undone. Returns whether it is good. */
async function openLink() {
  opening?.abort();
  const controller = new AbortController();
  opening = controller;
  const fragment = location.hash;
  try {
    const { mode, grid, goalStops } = fromFragment(fragment);
    await run("format", grid, controller.signal);
    if (state.problem || goalStops !== state.goalStops || !sameGrid(grid, state.grid)) {
      commit({ grid, goalStops, text: null, choice: 0 });
    }
    update({ mode, notice: null });
    scrollTo(0, 0);
    return true;
  } catch (error) {
    if (controller.signal.aborted) return false;
    const refusal = asProblem(error).code === "too-large" ? "oversized" : "damaged";
    const code = error instanceof LinkError ? error.code : refusal;
    update({ notice: (w) => w.badLink[code] });
    return false;
  } finally {
    if (!controller.signal.aborted) knownFragment = fragment;
  }
}

/** Sets the first state: the saved work or the first board, and then any new link. */
export async function restoreSession() {
  const { grid } = await run("read", { text: FIRST_BOARD });
  const saved = await loadWork();
  update(saved?.work ?? { grid });
  if (!location.hash || location.hash === saved?.address) knownFragment = location.hash;
  else if ((await openLink()) && !saved) update({ past: [] });
}

function writeAddress() {
  if (location.hash !== knownFragment) return;
  const fragment = toFragment(state, state.mode);
  if (!fragment && knownFragment) update({ notice: (w) => w.tooLargeForLink });
  history.replaceState(null, "", addressOf(fragment));
  knownFragment = fragment;
}

let wasSaved = true;

function save() {
  const isSaved = saveWork(state, knownFragment);
  const holdsMore = state.text !== null || !knownFragment;
  if (wasSaved && !isSaved && holdsMore) update({ notice: (w) => w.notSaved });
  wasSaved = isSaved || !holdsMore;
}

export function followSession() {
  const [writeSoon, saveSoon] = [writeAddress, save].map((action) =>
    throttled(WRITE_INTERVAL_MS, action),
  );
  // A link that did not open stays in the address until the visitor moves on.
  let keepsBadLink = state.notice !== null;
  watch(
    (s) => [s.grid, s.goalStops, s.mode],
    () => {
      if (!keepsBadLink) writeSoon();
      keepsBadLink = false;
    },
  );
  watch((s) => [s.grid, s.goalStops, s.mode, s.text, s.choice, s.problem, s.played], saveSoon);
  addEventListener("pagehide", save);
  addEventListener("hashchange", () => {
    if (location.hash) return openLink();
    knownFragment = "";
    writeSoon();
  });
}
