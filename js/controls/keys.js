// What a key means. Each function returns an action, or nothing for a key that is not its own.

/** @import { Direction, Robot } from "../types.js" */
/** @import { Grid } from "../drawing/grid.js" */
import { listRobots } from "../drawing/grid.js";
import { lookOf } from "../drawing/looks.js";

/** @typedef {(() => unknown) | undefined} Action */
/** @typedef {Record<"slide" | "undo" | "redo" | "restart" | "select" | "hint", (...given: any[]) => unknown>} Moves */

/** @type {Record<string, Direction>} */
export const ARROWS = { arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right" };
/** @type {Record<string, Direction>} */
export const WASD = { w: "up", s: "down", a: "left", d: "right" };

/**
 * On a Korean or other non-Latin layout, a letter key counts as the Latin letter in its place.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  const isLatin = /^[ -~]$/.test(key);
  return (!isLatin && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}

/**
 * A robot's key is the first character of its mark. A helper's digit works too.
 * @type {(grid: Grid, key: string) => Robot | undefined}
 */
const robotOfKey = (grid, key) =>
  listRobots(grid.robots).find(
    ([robot]) => robot === key || lookOf(grid, robot).mark[0].toLowerCase() === key,
  )?.[0];

/**
 * Where S is the silver robot's key, only the arrows slide.
 * @type {(event: KeyboardEvent, grid: Grid, game: Moves) => Action}
 */
export function playKey(event, grid, game) {
  const key = keyOf(event);
  if (event.altKey) return;
  const isCommand = event.ctrlKey || event.metaKey;
  if (key === "z") return () => (event.shiftKey ? game.redo() : game.undo());
  if (isCommand) return key === "y" ? () => game.redo() : undefined;
  const robot = robotOfKey(grid, key);
  if (robot) return () => game.select(robot);
  const direction = ARROWS[key] ?? (robotOfKey(grid, "s") ? undefined : WASD[key]);
  if (direction) return () => game.slide(direction);
  return { backspace: () => game.undo(), home: () => game.restart(), h: () => game.hint() }[key];
}

/**
 * @param {KeyboardEvent} event
 * @param {{ step: number, last: number }} place
 * @param {{ goTo: (step: number) => unknown, toggle: () => unknown }} playback
 * @returns {Action}
 */
export function stepKey(event, { step, last }, playback) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const key = keyOf(event);
  if (key === " ") return () => playback.toggle();
  const target = { arrowleft: step - 1, arrowright: step + 1, home: 0, end: last }[key];
  return target === undefined ? undefined : () => playback.goTo(target);
}
