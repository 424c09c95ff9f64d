// A board and its rule as text for an address. docs/links.md defines the format, which every
// later version must go on reading.

/** @import { Grid } from "../board/grid.js" */
/** @import { Mode } from "../state/state.js" */
import { MAX_CELLS, MAX_SIDE } from "../board/edits.js";
import { BLOCK, cellAt, indexOf, ROBOTS, WALL_DOWN, WALL_RIGHT } from "../board/grid.js";
import { MODES } from "../state/state.js";
import { checksum, decodeLayer, encodeLayer } from "./digits.js";

/** @typedef {{ grid: Grid, goalStops: boolean }} Position */

// Firefox refuses an address of more than a mebibyte.
const MAX_FRAGMENT = 1_000_000;
const LAYERS = [BLOCK, WALL_RIGHT, WALL_DOWN];
const CODE = /^v1\.([1-9]\d*)x([1-9]\d*)\.([ps])\.(\d+)-(\d+(?:-\d*){0,9})\.(.*)\.(\w+)$/;

export class LinkError extends Error {
  /** @param {"damaged" | "oversized" | "newer"} code */
  constructor(code) {
    super(`The link is ${code}.`);
    this.code = code;
  }
}

/** @type {WeakMap<Uint8Array, string>} */
const encodedCells = new WeakMap();

/** @param {Position} position */
export function encodePosition({ grid, goalStops }) {
  const { height, width, cells, robots, goal } = grid;
  const layers = encodedCells.get(cells) ?? LAYERS.map((f) => encodeLayer(cells, f)).join(".");
  encodedCells.set(cells, layers);
  const pieces = [goal, ...ROBOTS.map((robot) => robots[robot])]
    .map((cell) => (cell ? indexOf(grid, cell) : ""))
    .join("-")
    .replace(/-+$/, "");
  const body = `v1.${height}x${width}.${goalStops ? "s" : "p"}.${pieces}.${layers}`;
  return `${body}.${checksum(body)}`;
}

/**
 * Checks the form alone. Whether the result is a board is for the package to say.
 * @type {(code: string) => Position}
 */
export function decodePosition(code) {
  if (Number(/^v(\d+)\./.exec(code)?.[1]) > 1) throw new LinkError("newer");
  const [, rows, cols, rule, goal, robots, layers, sum] = CODE.exec(code) ?? [];
  if (!sum || sum !== checksum(code.slice(0, -sum.length - 1))) throw new LinkError("damaged");
  const size = { height: Number(rows), width: Number(cols) };
  if (Math.max(size.height, size.width) > MAX_SIDE || size.height * size.width > MAX_CELLS) {
    throw new LinkError("oversized");
  }
  const cells = new Uint8Array(size.height * size.width);
  const parts = layers.split(".");
  if (parts.length !== 3 || !parts.every((part, i) => decodeLayer(part, cells, LAYERS[i]))) {
    throw new LinkError("damaged");
  }
  const placed = robots
    .split("-")
    .flatMap((index, i) => (index ? [[ROBOTS[i], cellAt(size, Number(index))]] : []));
  return {
    grid: { ...size, cells, goal: cellAt(size, Number(goal)), robots: Object.fromEntries(placed) },
    goalStops: rule === "s",
  };
}

/**
 * Returns "" for a board that is too large for an address.
 * @type {(position: Position, mode: Mode) => string}
 */
export function toFragment(position, mode) {
  const fragment = `#${encodePosition(position)}${mode === "solve" ? "" : `/${mode}`}`;
  return fragment.length > MAX_FRAGMENT ? "" : fragment;
}

/** @type {(name: unknown) => Mode} */
export const toMode = (name) => MODES.find((mode) => mode === name) ?? "solve";

/** @type {(fragment: string) => Position & { mode: Mode }} */
export function fromFragment(fragment) {
  if (fragment.length > MAX_FRAGMENT) throw new LinkError("oversized");
  const [code, mode] = fragment.slice(1).split("/");
  return { ...decodePosition(code), mode: toMode(mode) };
}

/** @param {string} fragment */
export const addressOf = (fragment) => location.href.split("#")[0] + fragment;
