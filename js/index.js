// The package's entry: it checks arguments and hands them to the module. types.d.ts documents it.

/** @import * as Api from "./types.js" */

import {
  generatorArguments,
  legendArguments,
  rulesOnly,
  searchSettings,
  solutionsArguments,
  steps,
  unlessIndex,
} from "./arguments.js";
import { boardSource, checkedText, isMatrix } from "./board-input.js";
import { engine } from "./engine.js";
import { postRows, postText } from "./inbox.js";
import { mustBe } from "./values.js";

export { BoardError, SearchLimitError } from "./errors.js";
export { formatGame, gameBoard, gameTargets, gameTiles, parseGame } from "./game.js";

const NOT_CLEAN = -2;

/**
 * Tries the fast way in, which takes only clean text or rows with one robot, and no moves played.
 * @template T
 * @param {(rows: number, length: number, settings: unknown) => T} search
 * @param {unknown} board
 * @param {ReturnType<typeof searchSettings>} settings
 */
function searchClean(search, board, settings) {
  if (settings?.after?.length) return undefined;
  if (Array.isArray(board)) {
    const { length } = board;
    const width = postRows(board, length);
    return width > 0 ? search(length, width, settings) : undefined;
  }
  return typeof board === "string" && postText(board)
    ? search(0, board.length, settings)
    : undefined;
}

/**
 * @param {Api.BoardInput} board
 * @param {Api.SearchOptions | number} [options]
 * @returns {number}
 */
export function solve(board, options) {
  const settings = searchSettings(unlessIndex(options));
  const moves = searchClean(engine().solveClean, board, settings) ?? NOT_CLEAN;
  return moves === NOT_CLEAN ? engine().solve(boardSource(board), settings) : moves;
}

/**
 * @param {Api.BoardInput} board
 * @param {Api.SearchOptions | number} [options]
 * @returns {Api.Move[] | null}
 */
export function path(board, options) {
  const settings = searchSettings(unlessIndex(options));
  const moves = searchClean(engine().pathClean, board, settings);
  return moves === undefined ? engine().path(boardSource(board), settings) : moves;
}

/**
 * @param {Api.BoardInput} board
 * @param {Api.SolutionsOptions | number} [options]
 * @returns {Api.Move[][]}
 */
export function solutions(board, options) {
  const { limit, settings } = solutionsArguments(unlessIndex(options));
  return engine().solutions(boardSource(board), limit, settings);
}

/**
 * @param {Api.BoardInput | Api.NumberMatrix} board
 * @param {Api.ParseOptions | number} [options]
 * @returns {Api.Board}
 */
export function parse(board, options) {
  const { entries, standIns } = legendArguments(unlessIndex(options), isMatrix(board));
  return engine().parse(boardSource(board, standIns), entries);
}

/** @type {typeof Api.parseAll} */
export function parseAll(text, options) {
  if (typeof text !== "string") throw new TypeError(mustBe("The text", "a string", text));
  return engine().parseAll(checkedText(text), legendArguments(options).entries);
}

/** @type {typeof Api.format} */
export function format(board) {
  return engine().format(boardSource(board));
}

/** @type {typeof Api.replay} */
export function replay(board, moves, rules) {
  const bits = rulesOnly(rules);
  return engine().replay(boardSource(board), steps(moves, "moves"), bits);
}

/** @type {typeof Api.explore} */
export function explore(board, rules) {
  return engine().explore(boardSource(board), rulesOnly(rules));
}

/** @type {typeof Api.generate} */
export function generate(options) {
  const { request, settings } = generatorArguments(options);
  return engine().generate(request, settings);
}
