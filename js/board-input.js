// Checks the shape of a board argument, and copies it for the module, which judges its content.

import { boardNumbers } from "./board-object.js";
import { engine } from "./engine.js";
import { isRecord, mustBe } from "./values.js";

/**
 * @param {unknown} board
 * @param {Map<string, string>} [standIns] given with a legend, and then a matrix may hold numbers
 */
export function boardSource(board, standIns) {
  if (typeof board === "string") return checkedText(board);
  if (isRecord(board)) return boardNumbers(board);
  if (!Array.isArray(board)) {
    throw new TypeError(mustBe("The board", "text, an array of rows or a board object", board));
  }
  engine().checkBulk(board.length, 0, 0);
  return isMatrix(board) ? matrix(board, standIns) : rows(board);
}

/** @param {unknown} board */
export function isMatrix(board) {
  return Array.isArray(board) && Array.isArray(board[0]);
}

/** @param {string} text */
export function checkedText(text) {
  engine().checkBulk(0, 0, text.length);
  return text;
}

/**
 * @param {readonly unknown[]} items
 * @param {string} name
 * @param {boolean} [takesNumbers]
 */
function strings(items, name, takesNumbers = false) {
  const copy = [];
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (typeof item === "string") copy.push(item);
    else if (takesNumbers && typeof item === "number") copy.push(`${item}`);
    else throw new TypeError(mustBe(`${name}[${i}]`, "a string", item));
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

/**
 * @param {readonly unknown[]} board
 * @param {Map<string, string>} [standIns]
 */
function matrix(board, standIns) {
  const lines = Array.from(board, (row, i) => {
    if (Array.isArray(row)) return row;
    throw new TypeError(mustBe(`board[${i}]`, "an array, as board[0] is", row));
  });
  engine().checkBulk(0, totalLength(lines), 0);
  const takesNumbers =
    standIns !== undefined ||
    lines.some(([first]) => typeof first === "string" && first.startsWith("@"));
  const copy = lines.map((row, i) => strings(row, `board[${i}]`, takesNumbers));
  const characters = copy.reduce((sum, row) => sum + totalLength(row), 0);
  engine().checkBulk(0, 0, characters);
  return standIns?.size ? copy.map((row) => row.map((item) => standIns.get(item) ?? item)) : copy;
}
