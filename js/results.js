// Makes the package's results out of the numbers that `src/wasm/output.rs` hands over. Objects are
// made many times faster here than field by field from inside the module.
//
// A cell is one number, with its row in the upper 16 bits. The arrays are views of the module's
// memory, and must not be kept.

/** @import * as Api from "./types.js" */

import { BoardError, SearchLimitError } from "./errors.js";
import { COLORS, DIRECTIONS, ROBOTS, RULES, SLANTS } from "./values.js";

/** @param {number} packed */
function cell(packed) {
  return { row: packed >>> 16, col: packed & 0xffff };
}

/** @param {Uint32Array} numbers */
export function cells(numbers) {
  /** @type {Api.Cell[]} */
  const list = new Array(numbers.length);
  for (let i = 0; i < numbers.length; i++) list[i] = cell(numbers[i]);
  return list;
}

/**
 * @template T
 * @param {Uint32Array} numbers pairs of a cell and what is on it
 * @param {(row: number, col: number, detail: number) => T} make
 */
function things(numbers, make) {
  /** @type {T[]} */
  const list = new Array(numbers.length / 2);
  for (let i = 0; i < list.length; i++) {
    list[i] = make(numbers[2 * i] >>> 16, numbers[2 * i] & 0xffff, numbers[2 * i + 1]);
  }
  return list;
}

/** @type {(row: number, col: number, side: number) => Api.Wall} */
const wall = (row, col, side) => ({ row, col, side: DIRECTIONS[side] });

/**
 * A deflector's detail is its slant, and above that its color, counted from 1.
 * @type {(row: number, col: number, detail: number) => Api.Deflector}
 */
const deflector = (row, col, detail) => {
  const [slant, color] = [SLANTS[detail & 0xff], COLORS[(detail >> 8) - 1]];
  return color ? { row, col, slant, color } : { row, col, slant };
};

/**
 * @param {number} height
 * @param {number} width
 * @param {number} goal
 * @param {number} rules a bit for each rule that is on
 * @param {Uint32Array} robots for each, its cell, then its index with its color from 1 above it
 * @param {Uint32Array} blocks
 * @param {Uint32Array} walls
 * @param {Uint32Array} land
 * @param {Uint32Array} holes
 * @param {Uint32Array} deflectors
 */
export function board(height, width, goal, rules, robots, blocks, walls, land, holes, deflectors) {
  /** @type {Api.Board} */
  const result = {
    height,
    width,
    robots: /** @type {Api.Board["robots"]} */ ({}),
    goal: cell(goal),
    blocks: cells(blocks),
    walls: things(walls, wall),
  };
  if (rules !== 0) {
    const on = RULES.filter((_, bit) => (rules >> bit) & 1);
    result.rules = Object.fromEntries(on.map((rule) => [rule, true]));
  }
  for (let i = 0; i < robots.length; i += 2) {
    const [robot, color] = [ROBOTS[robots[i + 1] & 0xff], robots[i + 1] >> 8];
    result.robots[robot] = cell(robots[i]);
    if (color > 0) result.colors = { ...result.colors, [robot]: COLORS[color - 1] };
  }
  if (land.length > 0) result.land = cells(land);
  if (holes.length > 0) result.holes = cells(holes);
  if (deflectors.length > 0) result.deflectors = things(deflectors, deflector);
  return result;
}

/**
 * Each move is a head, its first and its last cell, and the deflectors on its way. From the lowest
 * bit, the head holds the direction (2 bits), the robot (4 bits) and the number of deflectors.
 * @param {number} count
 * @param {Uint32Array} numbers
 */
export function moves(count, numbers) {
  /** @type {Api.Move[]} */
  const list = new Array(count);
  for (let i = 0, at = 0; i < count; i++) {
    const head = numbers[at];
    list[i] = {
      robot: ROBOTS[(head >> 2) & 15],
      direction: DIRECTIONS[head & 3],
      from: cell(numbers[at + 1]),
      to: cell(numbers[at + 2]),
    };
    at += 3;
    const turns = head >>> 6;
    if (turns > 0) list[i].via = cells(numbers.subarray(at, at + turns));
    at += turns;
  }
  return list;
}

/** @type {(board: Api.Board, moves: Api.Move[], solved: boolean) => Api.Replay} */
export const replay = (board, moves, solved) => ({ board, moves, solved });

/** @type {(replay: Api.Replay, index: number, reason: string) => void} */
export const addRefusal = (replay, index, reason) => {
  replay.refused ??= [];
  replay.refused.push({ index, reason });
};

/**
 * @param {number} height
 * @param {number} width
 * @param {Int32Array} distance
 * @param {Int32Array} parent
 * @param {Uint32Array} order
 * @param {Uint8Array} passed
 * @param {Api.Verdict} verdict
 * @returns {Api.Exploration}
 */
export function exploration(height, width, distance, parent, order, passed, verdict) {
  return {
    height,
    width,
    distance: distance.slice(),
    parent: parent.slice(),
    order: order.slice(),
    passed: passed.slice(),
    verdict,
  };
}

/** @type {(atLeast: number, positions: number, best?: Api.Move[]) => Api.Progress} */
export const progress = (atLeast, positions, best) =>
  best ? { atLeast, positions, best } : { atLeast, positions };

/**
 * @param {string} code
 * @param {string} message
 * @param {number | undefined} row
 * @param {number | undefined} col
 * @param {number | undefined} offset
 * @param {string | number | undefined} found
 * @param {string | number | undefined} expected
 */
export function boardError(code, message, row, col, offset, found, expected) {
  return new BoardError(code, message, { row, col, offset, found, expected });
}

/** @type {(...facts: ConstructorParameters<typeof SearchLimitError>) => Error} */
export const searchLimitError = (...facts) => new SearchLimitError(...facts);
