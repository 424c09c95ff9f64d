// Checks every argument but the board, and copies it for the module.

import {
  choice,
  DIRECTIONS,
  hasUnknownKey,
  isRecord,
  mustBe,
  ROBOTS,
  shown,
  unknownKey,
} from "./values.js";

const SEARCH_KEYS = ["goalStops", "timeLimitMs", "memoryLimitMb", "onProgress"];
const REQUEST_KEYS = ["height", "width", "moves", "seed", "helpers", "style", "noDeadEnds"];
const MOVE_KEYS = ["direction", "robot", "from", "to"];
const STYLES = ["blocks", "walls"];
const MAX_MEMORY_MB = 2048;

/**
 * @param {string} name
 * @param {unknown} value
 * @param {readonly string[]} keys
 */
function record(name, value, keys) {
  if (!isRecord(value)) throw new TypeError(mustBe(name, "an object", value));
  const key = unknownKey(value, keys);
  if (key !== undefined) throw new TypeError(hasUnknownKey(name, key, keys));
  return value;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function flag(name, value = false) {
  if (typeof value !== "boolean") throw new TypeError(mustBe(name, "true or false", value));
  return value;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {string} expected
 * @param {(value: number) => boolean} isInRange
 */
function number(name, value, expected, isInRange) {
  if (typeof value !== "number") throw new TypeError(mustBe(name, expected, value));
  if (!isInRange(value)) throw new RangeError(mustBe(name, expected, value));
  return value;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function count(name, value) {
  return number(name, value, "a whole number, 0 or more", (n) => Number.isInteger(n) && n >= 0);
}

/**
 * The options, or `undefined` when `boards.map(solve)` has put an index in their place.
 * @param {unknown} options
 */
export function unlessIndex(options) {
  return Number.isInteger(options) ? undefined : options;
}

/** @param {Record<string, unknown>} options */
function settings({ goalStops, timeLimitMs: time, memoryLimitMb: memory, onProgress }) {
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw new TypeError(mustBe("onProgress", "a function", onProgress));
  }
  if (time !== undefined) number("timeLimitMs", time, "a number, 0 or more", (ms) => ms >= 0);
  if (memory !== undefined) {
    const expected = `a number above 0 and at most ${MAX_MEMORY_MB}`;
    number("memoryLimitMb", memory, expected, (mb) => mb > 0 && mb <= MAX_MEMORY_MB);
  }
  return {
    goalStops: flag("goalStops", goalStops),
    timeLimitMs: time,
    memoryLimitMb: memory,
    onProgress,
  };
}

/** @param {unknown} options */
export function searchSettings(options) {
  return options === undefined ? undefined : settings(record("options", options, SEARCH_KEYS));
}

/** @param {unknown} seed */
function seedText(seed) {
  if (typeof seed === "string") return seed;
  return `${number("seed", seed, "a string or an integer", Number.isInteger)}`;
}

/** @param {unknown} options */
export function generatorArguments(options) {
  const fields = record("options", options, [...REQUEST_KEYS, ...SEARCH_KEYS]);
  const { helpers = 0, style = "blocks" } = fields;
  const request = {
    height: count("height", fields.height),
    width: count("width", fields.width),
    moves: count("moves", fields.moves),
    seed: seedText(fields.seed),
    helpers: count("helpers", helpers),
    hasWalls: STYLES[choice("style", style, STYLES)] === "walls",
    noDeadEnds: flag("noDeadEnds", fields.noDeadEnds),
  };
  return { request, settings: settings(fields) };
}

/**
 * The legend as a flat list: a character, what it stands for, and so on.
 * @param {unknown} options
 */
export function legendEntries(options = {}) {
  const { legend = {} } = record("options", options, ["legend"]);
  if (!isRecord(legend)) throw new TypeError(mustBe("legend", "an object", legend));
  const isCharacter = (/** @type {string} */ text) => /^\P{Surrogate}$/u.test(text);
  return Object.entries(legend).flatMap(([from, to]) => {
    if (to === undefined) return [];
    const name = `legend[${shown(from)}]`;
    if (typeof to !== "string") throw new TypeError(mustBe(name, "a string", to));
    if (!isCharacter(from)) throw new RangeError(mustBe("A legend's key", "one character", from));
    if (!isCharacter(to)) throw new RangeError(mustBe(name, "one character", to));
    return [from, to];
  });
}

/** @param {unknown} moves */
export function steps(moves) {
  if (!Array.isArray(moves)) throw new TypeError(mustBe("moves", "an array", moves));
  return Array.from(moves, (move, index) => {
    const name = `moves[${index}]`;
    if (!isRecord(move)) return { robot: 0, direction: choice(name, move, DIRECTIONS) };
    const { robot = "R", direction } = record(name, move, MOVE_KEYS);
    return {
      robot: choice(`${name}.robot`, robot, ROBOTS),
      direction: choice(`${name}.direction`, direction, DIRECTIONS),
    };
  });
}
