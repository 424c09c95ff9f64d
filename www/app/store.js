/** @import { Phrase } from "../words/index.js" */
/** @import { State } from "./types.js" */
import { appState } from "./state.js";

/** The current state. Only `update` replaces it, which is also how a screen adds its fields. */
export let state = /** @type {State} */ (appState);

/** @type {(() => void)[]} */
const watchers = [];
let scheduled = false;

function notify() {
  scheduled = false;
  for (const watcher of watchers) watcher();
}

/** @param {Partial<State>} change */
export function update(change) {
  state = { ...state, ...change };
  refresh();
}

/** Has the watchers look again. A screen that keeps a state of its own calls it after a change. */
export function refresh() {
  if (!scheduled) queueMicrotask(notify);
  scheduled = true;
}

/**
 * Runs `react` now, and again whenever one of the selected values changes. The signal aborts at
 * that change, which is what keeps a late result from reaching a newer state. Watchers run in the
 * order they were added, so actions come before the views of what they derive.
 * @param {(state: State) => unknown[]} select
 * @param {(signal: AbortSignal) => unknown} react
 */
export function watch(select, react) {
  /** @type {unknown[] | undefined} */
  let seen;
  /** @type {AbortController | undefined} */
  let controller;
  onChange(async () => {
    const values = select(state);
    if (seen && values.every((value, index) => Object.is(value, seen?.[index]))) return;
    seen = values;
    controller?.abort();
    controller = new AbortController();
    const { signal } = controller;
    try {
      await react(signal);
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      update({ notice: (words) => words.unexpected });
    }
  });
}

/**
 * Runs `watcher` now, and after every change.
 * @param {() => void} watcher
 */
export function onChange(watcher) {
  watchers.push(watcher);
  watcher();
}

/** @param {Phrase} phrase */
export function announce(phrase) {
  update({ announcement: { phrase } });
}
