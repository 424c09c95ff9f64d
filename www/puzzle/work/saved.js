// The work of each entry in the tab's history. docs/links.md defines the formats.

import {
  decodeBoard,
  decodeComparison,
  encodeBoard,
  encodeComparison,
  toMode,
} from "../../address/link.js";
import { PUZZLE_MODES } from "../../app/state.js";
/** @import { State, Work } from "../state.js" */
import { COLORS, ROBOTS, RULES } from "../../board/grid.js";
import { isWorkerError, run } from "../../engine/pool.js";
import { shownComparison } from "../derived.js";
import { BRUSHES, TOOLS } from "../edit/state.js";
import { FIRST_RECIPE } from "../state.js";

const FIRST_VERSION_KEY = "ricochet-robot:work";
const ENTRIES_KEY = "ricochet-robot:entries";
// Browsers keep about this many entries of a tab's history.
const MOST_ENTRIES = 50;
// History is kept from the newest step back, until it covers this many cells and characters.
const HISTORY_BUDGET = 500_000;
const LONGEST_TEXT = 5_000_000;

/** @param {string} entry */
const keyOf = (entry) => `${FIRST_VERSION_KEY}:${entry}`;

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Null removes the key. Returns whether the browser took it.
 * @type {(key: string, value: unknown) => boolean}
 */
function write(key, value) {
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @returns {string[]} The entries that have work, the last one used at the end. */
const listEntries = () => [read(ENTRIES_KEY) ?? []].flat();

/** @param {Work} work */
const pack = ({ grid, text, typed, choice, switched, played, leftInPlay }) => ({
  board: encodeBoard(grid),
  ...{ text, typed, choice, switched, leftInPlay },
  played: played.map(({ robot, direction }) => ({ robot, direction })),
});

/** @type {(packed: any) => Promise<Work>} */
async function unpack({ board, text, typed, choice, switched, played, leftInPlay }) {
  const grid = decodeBoard(board);
  const game = played.length > 0 ? await run("replay", { grid, moves: played }) : undefined;
  const rules = RULES.filter((rule) => rule in switched).map((rule) => [rule, !!switched[rule]]);
  return {
    grid,
    text: typeof text === "string" ? text : null,
    typed: Boolean(typed),
    choice: Number.isInteger(choice) && choice > 0 ? choice : 0,
    switched: Object.fromEntries(rules),
    played: game?.moves ?? [],
    won: game?.solved ?? false,
    leftInPlay: leftInPlay === true,
    origin: Symbol("board"),
  };
}

/** @param {Work[]} history */
function packHistory(history) {
  let size = 0;
  const lastToGo = history.findLastIndex(({ grid, text }) => {
    size += grid.cells.length + (text?.length ?? 0);
    return size > HISTORY_BUDGET;
  });
  return history.slice(lastToGo + 1).map(pack);
}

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
  const comparison = shownComparison(state);
  const saved = {
    version: 2,
    addresses,
    work: pack(state),
    past: packHistory(state.past),
    future: packHistory(state.future),
    ...{ mode, puzzleMode, selected, tool, brush, brushColor, recipe, codeLanguage },
    comparison: comparison && encodeComparison(comparison),
  };
  // By now it has been read into this state, and it may be taking up the room.
  write(FIRST_VERSION_KEY, null);
  if ((state.text?.length ?? 0) < LONGEST_TEXT && store(entry, saved)) return true;
  const keptBoard = store(entry, { ...saved, work: { ...saved.work, text: null, choice: 0 } });
  // Older work must not come back in place of this.
  if (!keptBoard) write(keyOf(entry), null);
  return keptBoard && !state.problem && state.choices.length === 0;
}

/**
 * The first version kept one game, and its one rule was a switch beside the text.
 * @param {any} saved
 */
function migrate({ mode, puzzle, past, future, played }) {
  /** @type {(step: any, moves?: unknown) => unknown} */
  const convert = (step, moves = []) => ({
    ...step,
    typed: step.text !== null,
    switched: (step.text !== null && decodeBoard(step.board).rules) || {},
    played: moves,
  });
  /** @param {unknown[]} steps */
  const convertAll = (steps) => steps.map((step) => convert(step));
  const work = convert(puzzle, played);
  return { version: 2, mode, work, past: convertAll(past), future: convertAll(future) };
}

/** @type {<Value>(allowed: readonly Value[], value: unknown) => Value} */
const oneOf = (allowed, value) => allowed.find((known) => known === value) ?? allowed[0];

/**
 * Returns null for work that is missing, damaged or of an unknown version. Rejects if a worker
 * fails, so that good work is not replaced.
 * @type {(stored: any) => Promise<Partial<State> | null>}
 */
async function revive(stored) {
  try {
    const saved = stored.version === 1 ? migrate(stored) : stored;
    if (saved.version !== 2) return null;
    const work = await unpack(saved.work);
    await run("format", work.grid);
    const recipe = Object.entries(FIRST_RECIPE).map(([key, first]) => {
      const value = saved.recipe?.[key];
      return [key, typeof value === typeof first ? value : first];
    });
    return {
      ...work,
      past: await Promise.all(saved.past.map(unpack)),
      future: await Promise.all(saved.future.map(unpack)),
      mode: toMode(saved.mode),
      puzzleMode: oneOf(PUZZLE_MODES, saved.puzzleMode ?? saved.mode),
      selected: oneOf(ROBOTS, saved.selected),
      tool: oneOf(TOOLS, saved.tool),
      brush: oneOf(BRUSHES, saved.brush),
      brushColor: oneOf([undefined, ...COLORS], saved.brushColor),
      recipe: Object.fromEntries(recipe),
      codeLanguage: typeof saved.codeLanguage === "string" ? saved.codeLanguage : null,
      comparison: decodeComparison(String(saved.comparison), work.grid),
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
