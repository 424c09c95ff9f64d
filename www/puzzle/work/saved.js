// The work of each entry in the tab's history. docs/links.md defines the formats.

import { COLORS, ROBOTS } from "../../../js/drawing/grid.js";
/** @import { State } from "../../app/types.js" */
import {
  decodeBoard,
  decodeComparison,
  encodeBoard,
  encodeComparison,
  toMode,
} from "../../address/link.js";
import { PUZZLE_MODES } from "../../app/state.js";
import { isWorkerError } from "../../engine/pool.js";
import { read, write } from "../../storage/tab.js";
import { BRUSHES, TOOLS } from "../edit/state.js";
import { FIRST_RECIPE } from "../state.js";
import { fromFirstVersion, packSteps, unpackSteps } from "./steps.js";

const FIRST_VERSION_KEY = "ricochet-robot:work";
const ENTRIES_KEY = "ricochet-robot:entries";
// Browsers keep about this many entries of a tab's history.
const MOST_ENTRIES = 50;
const LONGEST_TEXT = 5_000_000;

/** @param {string} entry */
const keyOf = (entry) => `${FIRST_VERSION_KEY}:${entry}`;

/** @returns {string[]} The entries that have work, the last one used at the end. */
const listEntries = () => [read(ENTRIES_KEY) ?? []].flat();

/**
 * Makes room, if it has to, by forgetting the entries that were left longest ago.
 * @type {(entry: string, saved: unknown) => boolean}
 */
function store(entry, saved) {
  const others = listEntries().filter((other) => other !== entry);
  const forgetOldest = () => others.length > 0 && write(keyOf(String(others.shift())), null);
  if (others.length >= MOST_ENTRIES) forgetOldest();
  let isStored = write(keyOf(entry), saved);
  while (!isStored && forgetOldest()) isStored = write(keyOf(entry), saved);
  write(ENTRIES_KEY, [...others, entry]);
  return isStored;
}

/**
 * Returns whether the browser took the work, or at least a board that says what the text does.
 * @type {(entry: string, state: State, addresses: number[]) => boolean}
 */
export function saveWork(entry, state, addresses) {
  const { mode, puzzleMode, selected, tool, brush, brushColor, recipe, codeLanguage } = state;
  const { comparison } = state;
  const saved = {
    version: 2,
    addresses,
    ...packSteps(state),
    ...{ mode, puzzleMode, selected, tool, brush, brushColor, recipe, codeLanguage },
    comparison: comparison && encodeComparison(comparison),
    comparedBoard: comparison && encodeBoard(comparison.grid),
  };
  // By now it has been read into this state, and it may be taking up the room.
  write(FIRST_VERSION_KEY, null);
  if ((state.text?.length ?? 0) < LONGEST_TEXT && store(entry, saved)) return true;
  const keptBoard = store(entry, { ...saved, work: { ...saved.work, text: null, choice: 0 } });
  // Older work must not come back in place of this.
  if (!keptBoard) write(keyOf(entry), null);
  return keptBoard && !state.problem && state.choices.length === 0;
}

/** @type {<Value>(allowed: readonly Value[], value: unknown) => Value} */
const oneOf = (allowed, value) => allowed.find((known) => known === value) ?? allowed[0];

/** @param {any} saved */
function comparisonIn({ comparison, comparedBoard, work }) {
  try {
    return comparison
      ? decodeComparison(comparison, decodeBoard(comparedBoard ?? work.board))
      : null;
  } catch {
    return null;
  }
}

/**
 * Returns null for work that is missing, has no good step or is of an unknown version. Rejects if a worker
 * fails, so that good work is not replaced.
 * @type {(stored: any) => Promise<Partial<State> | null>}
 */
async function revive(stored) {
  try {
    const saved = stored.version === 1 ? fromFirstVersion(stored) : stored;
    if (saved.version !== 2) return null;
    const work = await unpackSteps(saved);
    if (!work) return null;
    const recipe = Object.entries(FIRST_RECIPE).map(([key, first]) => {
      const value = saved.recipe?.[key];
      return [key, typeof value === typeof first ? value : first];
    });
    return {
      ...work,
      mode: toMode(saved.mode),
      puzzleMode: oneOf(PUZZLE_MODES, saved.puzzleMode ?? saved.mode),
      selected: oneOf(ROBOTS, saved.selected),
      tool: oneOf(TOOLS, saved.tool),
      brush: oneOf(BRUSHES, saved.brush),
      brushColor: oneOf([undefined, ...COLORS], saved.brushColor),
      recipe: Object.fromEntries(recipe),
      codeLanguage: typeof saved.codeLanguage === "string" ? saved.codeLanguage : null,
      comparison: comparisonIn(saved),
    };
  } catch (error) {
    if (isWorkerError(error)) throw error;
    return null;
  }
}

/** @param {string} entry */
export const loadWork = (entry) => revive(read(keyOf(entry)));

/**
 * A number that stands for an address, which can be a million characters long.
 * @param {string} fragment
 */
export function fingerprint(fragment) {
  let hash = 0;
  for (let i = 0; i < fragment.length; i++)
    hash = (Math.imul(hash, 31) + fragment.charCodeAt(i)) | 0;
  return hash;
}

/** @param {any} stored */
function ownsAddress({ address, addresses }) {
  const [navigation] = performance.getEntriesByType("navigation");
  const isReload = /** @type {PerformanceNavigationTiming} */ (navigation)?.type === "reload";
  // The first version kept its one address as it was.
  if (address === location.hash) return true;
  return isReload && [addresses].flat().includes(fingerprint(location.hash));
}

/** The tab's newest work, and whether the address is one that it was given, and so no link. */
export async function loadLatestWork() {
  const entry = listEntries().at(-1);
  const stored = read(entry ? keyOf(entry) : FIRST_VERSION_KEY);
  const work = await revive(stored);
  return work && { work, ownsAddress: ownsAddress(stored) };
}
