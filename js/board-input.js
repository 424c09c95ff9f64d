// Checks the shape of a board argument, and copies it for the module, which judges its content.

import { engine } from "./engine.js";
import { BoardError } from "./errors.js";
import { DIRECTIONS, hasUnknownKey, isRecord, mustBe, ROBOTS, unknownKey } from "./values.js";

const BOARD_KEYS = ["height", "width", "robots", "goal", "blocks", "walls"];
const CELL_KEYS = ["row", "col"];
const WALL_KEYS = ["row", "col", "side"];

/** @param {unknown} board */
export function boardSource(board) {
  if (typeof board === "string") return { text: checkedText(board) };
  if (isRecord(board)) return { object: parts(board) };
  if (!Array.isArray(board)) {
    throw new TypeError(mustBe("The board", "text, an array of rows or a board object", board));
  }
  engine().checkBulk(board.length, 0, 0);
  return Array.isArray(board[0]) ? { matrix: matrix(board) } : { rows: rows(board) };
}

/** @param {string} text */
export function checkedText(text) {
  engine().checkBulk(0, 0, text.length);
  return text;
}

/**
 * @param {readonly unknown[]} items
 * @param {string} name
 */
function strings(items, name) {
  const copy = [];
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (typeof item !== "string") throw new TypeError(mustBe(`${name}[${i}]`, "a string", item));
    copy.push(item);
  }
  return copy;
}

/** @param {readonly { length: number }[]} items */
function totalLength(items) {
  return items.reduce((sum, item) => sum + item.length, 0);
}

/** @param {readonly unknown[]} board */
function rows(board) {
  const copy = strings(board, "board");
  engine().checkBulk(0, 0, totalLength(copy));
  return copy;
}

/** @param {readonly unknown[]} board */
function matrix(board) {
  const lines = Array.from(board, (row, i) => {
    if (Array.isArray(row)) return row;
    throw new TypeError(mustBe(`board[${i}]`, "an array, as board[0] is", row));
  });
  engine().checkBulk(0, totalLength(lines), 0);
  const copy = lines.map((row, i) => strings(row, `board[${i}]`));
  const characters = copy.reduce((sum, row) => sum + totalLength(row), 0);
  engine().checkBulk(0, 0, characters);
  return copy;
}

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
function invalid(name, expected, value) {
  return new BoardError("invalid-board", mustBe(name, expected, value));
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {readonly string[]} keys
 */
function record(value, name, keys) {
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
 * A cell as `[row, col]`, or a wall as `[row, col, side]`.
 * @param {unknown} value
 * @param {string} name
 * @param {readonly string[]} keys
 */
function place(value, name, keys) {
  const fields = record(value, name, keys);
  return keys.map((key) => {
    const field = fields[key];
    if (key === "side") {
      if (typeof field === "string" && DIRECTIONS.includes(field)) return DIRECTIONS.indexOf(field);
      throw invalid(`${name}.side`, `one of ${DIRECTIONS.join(", ")}`, field);
    }
    if (typeof field === "number" && field === field >>> 0) return field;
    throw invalid(`${name}.${key}`, "a whole number on the grid, counted from 0", field);
  });
}

/**
 * @param {unknown} list
 * @param {string} name
 * @param {readonly string[]} keys
 */
function places(list, name, keys) {
  if (list === undefined) return new Uint32Array(0);
  if (!Array.isArray(list)) throw invalid(name, "an array", list);
  const { length } = list;
  // No cell needs more entries than it has sides.
  engine().checkBulk(0, length / DIRECTIONS.length, 0);
  const flat = new Uint32Array(length * keys.length);
  for (let i = 0; i < length; i++) {
    const numbers = place(list[i], `${name}[${i}]`, keys);
    for (let k = 0; k < keys.length; k++) flat[i * keys.length + k] = numbers[k];
  }
  return flat;
}

/** @param {unknown} board */
function parts(board) {
  const { height, width, robots = {}, goal, blocks, walls } = record(board, "board", BOARD_KEYS);
  const cells = record(robots, "board.robots", ROBOTS);
  return {
    height: size(height, "board.height"),
    width: size(width, "board.width"),
    robots: ROBOTS.flatMap((robot, index) =>
      cells[robot] === undefined
        ? []
        : [index, ...place(cells[robot], `board.robots["${robot}"]`, CELL_KEYS)],
    ),
    goal: goal === undefined ? [] : place(goal, "board.goal", CELL_KEYS),
    blocks: places(blocks, "board.blocks", CELL_KEYS),
    walls: places(walls, "board.walls", WALL_KEYS),
  };
}
