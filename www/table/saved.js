// The last game, kept in localStorage. docs/board-game.md has the format.

/** @import { Sitting, Table } from "./state.js" */
import { COLORS } from "../board/grid.js";
import { EDITIONS, NEW_SITTING } from "./state.js";

/** A later format gets another key, so that no version overwrites what it cannot read. */
export const KEY = "ricochet-robot:table:1";

/** @typedef {Pick<Table, "edition" | "hides" | "sitting" | "past">} Saved */

/** @type {(value: unknown, isItem: (item: any) => boolean) => boolean} */
const isListOf = (value, isItem) => Array.isArray(value) && value.every(isItem);

/** @param {any} cell */
const isCell = (cell) => Number.isInteger(cell?.row) && Number.isInteger(cell.col);

/**
 * Checks what the screen reads by itself. The package checks the rest, as it lays the game out.
 * @type {(value: any) => boolean}
 */
const isSitting = (value) =>
  Object.keys(NEW_SITTING).every((key) => key in Object(value)) &&
  isListOf(value.tiles, (id) => typeof id === "string") &&
  isListOf(value.toPlace, (color) => COLORS.includes(color)) &&
  isListOf(value.used, isCell) &&
  Array.isArray(value.played) &&
  value.robots instanceof Object &&
  (value.solo === null ||
    (isListOf(value.solo.deck, isCell) && isListOf(value.solo.results, Boolean)));

/** @returns {Saved | undefined} */
export function load() {
  try {
    const { edition, hides, sitting, past } = JSON.parse(localStorage.getItem(KEY) ?? "");
    if (!EDITIONS.includes(edition) || !isSitting(sitting)) return;
    return { edition, hides: hides === true, sitting, past: past.filter(isSitting) };
  } catch {
    return;
  }
}

/** @param {Saved} saved */
export function save({ edition, hides, sitting, past }) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ edition, hides, sitting, past }));
  } catch {
    // Without storage, the game lasts as long as the page.
  }
}
