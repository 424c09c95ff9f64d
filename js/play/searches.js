// Keeps a search running for each position that is wanted and not settled, and for no other.

/** @import { Move } from "../types.js" */
/** @import { Grid } from "../drawing/grid.js" */
/** @import { Answer, Watching } from "./answer.js" */
/** @import { Slide } from "./history.js" */
/** @import { createNotes } from "./notes.js" */
import { search, tighten, UNKNOWN } from "./answer.js";

/** @typedef {{ key: string, grid: Grid, after: Slide[] }} Position */

/**
 * The package's `path`. A rejection has the fields of the package's error.
 * @typedef {(grid: Grid, options: Watching & { after: Slide[] }) => Move[] | null | Promise<Move[] | null>} Path
 */

/**
 * @param {Path} path
 * @param {ReturnType<typeof createNotes>} notes
 * @param {() => void} onNews
 */
export function createSearches(path, notes, onNews) {
  /** @type {Map<string, AbortController>} */
  const running = new Map();

  /** @param {string} key */
  const answerAt = (key) => notes.answerAt(key) ?? UNKNOWN;

  /** @param {string} key */
  function end(key) {
    running.get(key)?.abort();
    running.delete(key);
  }

  /** @param {Position} position */
  function start({ key, grid, after }) {
    const known = answerAt(key);
    if (running.has(key) || known.kind !== "searching") return;
    const controller = new AbortController();
    running.set(key, controller);
    /** @param {Answer} answer */
    const report = (answer) => {
      if (answer.kind !== "searching") running.delete(key);
      notes.record(key, answer);
      onNews();
    };
    search((watching) => path(grid, { after, ...watching }), known, controller.signal, report);
  }

  return {
    /** @param {() => Position[]} wanted It is asked again after each start, which may settle at once. */
    follow(wanted) {
      const keys = wanted().map(({ key }) => key);
      for (const key of running.keys()) {
        if (!keys.includes(key) || answerAt(key).kind !== "searching") end(key);
      }
      for (const at of keys.keys()) {
        const position = wanted()[at];
        if (position) start(position);
      }
    },

    cancel() {
      for (const key of running.keys()) {
        const known = answerAt(key);
        end(key);
        if (known.kind !== "searching") continue;
        notes.record(key, { kind: "stopped", reason: "cancelled", ...tighten(known, {}) });
      }
    },

    /** @param {Position} position */
    reopen({ key }) {
      const known = answerAt(key);
      if (known.kind === "stopped") notes.record(key, { kind: "searching", ...tighten(known, {}) });
    },
  };
}
