// Checks the shape of a board object, and turns it into the numbers that `src/wasm/input.rs` reads:
// the height, the width and the rules, then lists, each after its length in numbers.

import { engine } from "./engine.js";
import { BoardError } from "./errors.js";
import {
  COLORS,
  DIRECTIONS,
  hasUnknownKey,
  isRecord,
  mustBe,
  ROBOTS,
  RULES,
  ruleBits,
  SLANTS,
  unknownKey,
} from "./values.js";

const CELL_KEYS = ["row", "col"];
/** The lists that follow the robots, their colors and the goal, with the keys of their items. */
const LISTS = Object.entries({
  blocks: CELL_KEYS,
  walls: [...CELL_KEYS, "side"],
  land: CELL_KEYS,
  holes: CELL_KEYS,
  deflectors: [...CELL_KEYS, "slant", "color"],
});
const BOARD_KEYS = [
  "height",
  "width",
  "robots",
  "goal",
  ...LISTS.map(([key]) => key),
  "colors",
  "rules",
];
const WORDS = new Map(Object.entries({ side: DIRECTIONS, slant: SLANTS, color: COLORS }));

/**
 * @param {unknown} value
 * @returns {value is number}
 */
function isCoordinate(value) {
  return typeof value === "number" && value === value >>> 0;
}

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
export function invalid(name, expected, value) {
  return new BoardError("invalid-board", mustBe(name, expected, value));
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {readonly string[]} keys
 */
export function record(value, name, keys) {
  if (!isRecord(value)) throw invalid(name, `an object with the keys ${keys.join(", ")}`, value);
  const key = unknownKey(value, keys);
  if (key === undefined) return value;
  throw new BoardError("invalid-board", hasUnknownKey(name, key, keys), {
    found: key.slice(0, 24),
  });
}

/**
 * @param {unknown} value
 * @param {string} name
 */
function size(value, name) {
  if (typeof value === "number" && Number.isInteger(value) && value > 0) return value;
  throw invalid(name, "a whole number above 0", value);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {readonly string[]} words
 */
export function wordIndex(value, name, words) {
  if (typeof value === "string" && words.includes(value)) return words.indexOf(value);
  throw invalid(name, `one of ${words.join(", ")}`, value);
}

/**
 * A cell, a wall or a deflector, as a number for each key. No color is the one past the last.
 * @param {unknown} value
 * @param {string} name
 * @param {readonly string[]} keys
 */
export function place(value, name, keys) {
  const fields = record(value, name, keys);
  return keys.map((key) => {
    const field = fields[key];
    const words = WORDS.get(key);
    if (key === "color" && field === undefined) return COLORS.length;
    if (words) return wordIndex(field, `${name}.${key}`, words);
    if (isCoordinate(field)) return field;
    throw invalid(`${name}.${key}`, "a whole number on the grid, counted from 0", field);
  });
}

/**
 * Each robot that the object names: its index, then the numbers of its value.
 * @param {unknown} value
 * @param {string} name
 * @param {(value: unknown, name: string) => number[]} read
 */
function byRobot(value, name, read) {
  const fields = record(value, name, ROBOTS);
  return ROBOTS.flatMap((robot, index) => {
    const field = fields[robot];
    return field === undefined ? [] : [index, ...read(field, `${name}["${robot}"]`)];
  });
}

/**
 * @param {unknown} list
 * @param {string} name
 * @param {readonly string[]} keys
 */
function checkedList(list, name, keys) {
  if (list === undefined) return { list: [], length: 0, name, keys };
  if (!Array.isArray(list)) throw invalid(name, "an array", list);
  const { length } = list;
  // No cell needs more entries than it has sides.
  engine().checkBulk(0, length / DIRECTIONS.length, 0);
  return { list, length, name, keys };
}

/** @param {unknown} board */
export function boardNumbers(board) {
  const fields = record(board, "board", BOARD_KEYS);
  const { robots = {}, colors = {}, goal, rules = {} } = fields;
  const [height, width] = [size(fields.height, "board.height"), size(fields.width, "board.width")];
  const fault = (/** @type {string} */ rule, /** @type {unknown} */ value) =>
    invalid(`board.rules.${rule}`, "true or false", value);
  const head = [height, width, ruleBits(record(rules, "board.rules", RULES), fault)];
  for (const list of [
    byRobot(robots, "board.robots", (cell, name) => place(cell, name, CELL_KEYS)),
    byRobot(colors, "board.colors", (color, name) => [wordIndex(color, name, COLORS)]),
    goal === undefined ? [] : place(goal, "board.goal", CELL_KEYS),
  ]) {
    head.push(list.length, ...list);
  }

  const lists = LISTS.map(([key, keys]) => checkedList(fields[key], `board.${key}`, keys));
  const total = lists.reduce(
    (sum, { length, keys }) => sum + 1 + length * keys.length,
    head.length,
  );
  const numbers = new Uint32Array(total);
  numbers.set(head);
  let at = head.length;
  for (const { list, length, name, keys } of lists) {
    numbers[at++] = length * keys.length;
    for (let i = 0; i < length; i++) {
      const item = list[i];
      if (keys === CELL_KEYS && isRecord(item) && unknownKey(item, keys) === undefined) {
        // Most of a large board is plain cells, which are spared the making of their names.
        const { row, col } = item;
        if (isCoordinate(row) && isCoordinate(col)) {
          numbers[at++] = row;
          numbers[at++] = col;
          continue;
        }
      }
      for (const number of place(item, `${name}[${i}]`, keys)) numbers[at++] = number;
    }
  }
  engine().checkSize(height, width);
  return numbers;
}
