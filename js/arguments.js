// Checks every argument but the board, and copies it for the module.

import {
  choice,
  DIRECTIONS,
  hasUnknownKey,
  isRecord,
  mustBe,
  ROBOTS,
  RULES,
  ruleBits,
  shown,
  unknownKey,
} from "./values.js";

const SEARCH_KEYS = [...RULES, "after", "timeLimitMs", "memoryLimitMb", "onProgress"];
const SOLUTIONS_KEYS = [...SEARCH_KEYS, "limit"];
const REQUEST_KEYS = [
  ...["height", "width", "moves", "seed", "helpers", "style", "noDeadEnds", "rules", "unique"],
  ...SEARCH_KEYS,
];
const MOVE_KEYS = ["direction", "robot", "from", "to", "via"];
const STYLES = ["blocks", "walls"];
const MAX_MEMORY_MB = 2048;
/** The first of 131,072 code points that Unicode gives no meaning. */
const PRIVATE_USE = 0xf0000;
const DEFAULT_SOLUTIONS = 100;
/** Each search that waits for its `onProgress` holds some of the module's stack, which is fixed. */
const MAX_NESTING = 300;

let nesting = 0;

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

/**
 * @param {Record<string, unknown>} fields
 * @param {string} [prefix]
 */
function rules(fields, prefix = "") {
  return ruleBits(
    fields,
    (rule, value) => new TypeError(mustBe(prefix + rule, "true or false", value)),
  );
}

/**
 * The same callback, which throws in place of running too deep inside other ones.
 * @param {Function} onProgress
 */
function guarded(onProgress) {
  return (/** @type {unknown} */ progress) => {
    if (nesting === MAX_NESTING) {
      throw new RangeError(`Searches are nested in onProgress more than ${MAX_NESTING} deep.`);
    }
    nesting++;
    try {
      onProgress(progress);
    } finally {
      nesting--;
    }
  };
}

/** @param {Record<string, unknown>} options */
function settings(options) {
  const { after, timeLimitMs: time, memoryLimitMb: memory, onProgress } = options;
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw new TypeError(mustBe("onProgress", "a function", onProgress));
  }
  if (time !== undefined) number("timeLimitMs", time, "a number, 0 or more", (ms) => ms >= 0);
  if (memory !== undefined) {
    const expected = `a number above 0 and at most ${MAX_MEMORY_MB}`;
    number("memoryLimitMb", memory, expected, (mb) => mb > 0 && mb <= MAX_MEMORY_MB);
  }
  return {
    rules: rules(options),
    after: after === undefined ? undefined : steps(after, "after"),
    timeLimitMs: time,
    memoryLimitMb: memory,
    onProgress: onProgress && guarded(onProgress),
  };
}

/** @param {unknown} options */
export function searchSettings(options) {
  return options === undefined ? undefined : settings(record("options", options, SEARCH_KEYS));
}

/** @param {unknown} options */
export function solutionsArguments(options = {}) {
  const fields = record("options", options, SOLUTIONS_KEYS);
  const { limit = DEFAULT_SOLUTIONS } = fields;
  const isLimit = (/** @type {number} */ n) => n >= 0 && Math.floor(n) === n;
  return {
    limit: number("limit", limit, "a whole number, 0 or more", isLimit),
    settings: settings(fields),
  };
}

/**
 * The rules among any search's options, for the functions that do not search.
 * @param {unknown} options
 */
export function rulesOnly(options) {
  return options === undefined ? 0 : solutionsArguments(options).settings.rules;
}

/** @param {unknown} seed */
function seedText(seed) {
  if (typeof seed === "string") return seed;
  return `${number("seed", seed, "a string or an integer", Number.isInteger)}`;
}

/** @param {unknown} options */
export function generatorArguments(options) {
  const fields = record("options", options, REQUEST_KEYS);
  const { helpers = 0, style = "blocks", rules: carried = {} } = fields;
  const request = {
    height: count("height", fields.height),
    width: count("width", fields.width),
    moves: count("moves", fields.moves),
    seed: seedText(fields.seed),
    helpers: count("helpers", helpers),
    hasWalls: STYLES[choice("style", style, STYLES)] === "walls",
    noDeadEnds: flag("noDeadEnds", fields.noDeadEnds),
    unique: flag("unique", fields.unique),
    rules: rules(record("rules", carried, RULES), "rules."),
  };
  return { request, settings: settings(fields) };
}

/**
 * The legend as a flat list: a character, what it stands for, and so on. For a matrix, a key may be
 * a number of several characters, and `standIns` gives each of those one character in its place.
 * @param {unknown} options
 * @param {boolean} [isForMatrix]
 */
export function legendArguments(options = {}, isForMatrix = false) {
  const { legend = {} } = record("options", options, ["legend"]);
  if (!isRecord(legend)) throw new TypeError(mustBe("legend", "an object", legend));
  /** @type {Map<string, string>} */
  const standIns = new Map();
  const entries = Object.entries(legend).flatMap(([from, to]) => {
    if (to === undefined) return [];
    if (typeof to !== "string")
      throw new TypeError(mustBe(`legend[${shown(from)}]`, "a string", to));
    if (/^\P{Surrogate}$/u.test(from)) return [from, to];
    if (!isForMatrix || !/^-?\d+$/.test(from)) {
      throw new RangeError(mustBe("A legend's key", "one character", from));
    }
    const standIn = String.fromCodePoint(PRIVATE_USE + standIns.size);
    standIns.set(from, standIn);
    return [standIn, to];
  });
  return { entries, standIns: entries.length > 0 ? standIns : undefined };
}

/**
 * Moves as the module takes them: a byte each, with the robot above the direction's two bits.
 * @param {unknown} moves
 * @param {string} listName
 */
export function steps(moves, listName) {
  if (!Array.isArray(moves)) throw new TypeError(mustBe(listName, "an array", moves));
  const bytes = Array.from(moves, (move, index) => {
    const name = `${listName}[${index}]`;
    if (!isRecord(move)) return choice(name, move, DIRECTIONS);
    const { robot = "R", direction } = record(name, move, MOVE_KEYS);
    const mover = choice(`${name}.robot`, robot, ROBOTS);
    return (mover << 2) | choice(`${name}.direction`, direction, DIRECTIONS);
  });
  return new Uint8Array(bytes);
}
