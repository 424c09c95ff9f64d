// Small checks and wordings that all the argument readers share.

/** @import * as Api from "./types.js" */

// In the order of their Rust counterparts: the module takes and gives indices into these.
/** @type {readonly Api.Direction[]} */
export const DIRECTIONS = ["up", "down", "left", "right"];
/** @type {readonly Api.Robot[]} */
export const ROBOTS = ["R", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
/** @type {readonly Api.Color[]} */
export const COLORS = ["red", "green", "blue", "yellow", "silver"];
/** @type {readonly Api.Deflector["slant"][]} */
export const SLANTS = ["/", "\\"];
/** @type {readonly (keyof Api.Rules)[]} */
export const RULES = ["goalStops", "mustTurn", "anyRobot"];

const LONGEST_QUOTE = 24;

/**
 * An object of named values, as opposed to an array, a Map, a Promise and the like.
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isRecord(value) {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/**
 * A value as a message names it, kept short.
 * @param {unknown} value
 */
export function shown(value) {
  if (typeof value === "string") {
    const quote = JSON.stringify(value.slice(0, LONGEST_QUOTE));
    return value.length > LONGEST_QUOTE ? `${quote}...` : quote;
  }
  if (Array.isArray(value)) return "an array";
  if (isRecord(value)) return "an object";
  if (value == null || typeof value === "number" || typeof value === "boolean") return `${value}`;
  return `a value of type ${Object.prototype.toString.call(value).slice(8, -1)}`;
}

/**
 * The first key that is not allowed. A key whose value is `undefined` counts as absent.
 * @param {Record<string, unknown>} record
 * @param {readonly string[]} allowed
 */
export function unknownKey(record, allowed) {
  for (const key in record) {
    if (!allowed.includes(key) && Object.hasOwn(record, key) && record[key] !== undefined)
      return key;
  }
  return undefined;
}

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
export function mustBe(name, expected, value) {
  return `${name} must be ${expected}, but it is ${shown(value)}.`;
}

/**
 * @param {string} name
 * @param {string} key
 * @param {readonly string[]} allowed
 */
export function hasUnknownKey(name, key, allowed) {
  return `${name} has an unknown key, ${shown(key)}. The keys are: ${allowed.join(", ")}.`;
}

/**
 * The index of `value` among `choices`.
 * @param {string} name
 * @param {unknown} value
 * @param {readonly string[]} choices
 */
export function choice(name, value, choices) {
  const index = typeof value === "string" ? choices.indexOf(value) : -1;
  if (index >= 0) return index;
  const Fault = typeof value === "string" ? RangeError : TypeError;
  throw new Fault(mustBe(name, `one of ${choices.map(shown).join(", ")}`, value));
}

/**
 * Rules as the module takes them: a bit for each that is on, and a byte higher for each that is set.
 * @param {Record<string, unknown>} fields
 * @param {(rule: string, value: unknown) => Error} fault
 */
export function ruleBits(fields, fault) {
  let bits = 0;
  RULES.forEach((rule, index) => {
    const value = fields[rule];
    if (value === undefined) return;
    if (typeof value !== "boolean") throw fault(rule, value);
    bits |= (0x100 | Number(value)) << index;
  });
  return bits;
}
