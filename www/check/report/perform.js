// Performs the steps in the page. Unlike a template, it keeps the labels, and may lack outcomes.

/** @import { Label, Note, Result, Step, Trial, Verb } from "./steps.js" */

/**
 * @typedef {string | (Label & { parts: Part[] })} Part
 * @typedef {(trial: Trial) => Result | undefined | Promise<Result | undefined>} Attempt
 *
 * @typedef {object} Report
 * @property {Part[]} parts
 * @property {number | undefined} status A checker's exit code.
 * @property {boolean} isPartial Whether it lacked an outcome.
 * @property {(rows: string[]) => string | undefined} outcomeOn
 */

/**
 * It yields each trial that it needs, and is given the result.
 * @template Value
 * @typedef {Generator<Trial, Value, Result | undefined>} Work
 */

/** Thrown to the nearest `ifKnown`. */
const UNKNOWN = Symbol("no outcome");

/** @param {Trial} trial */
export const keyOf = ({ way, rows }) => `${way ?? ""}${rows}`;

/** What a checker would print. @type {(parts: Part[]) => string} */
export const textOf = (parts) =>
  parts.map((part) => (typeof part === "string" ? part : textOf(part.parts))).join("");

/** @type {(whole: Step, attempt: Attempt) => Promise<Report>} */
export async function perform(whole, attempt) {
  /** @type {Map<string, Result | undefined>} */
  const results = new Map();
  /** @type {number | undefined} */
  let status;

  /** @param {Trial} trial @returns {Work<string[]>} */
  function* resultOf(trial) {
    const key = keyOf(trial);
    if (!results.has(key)) results.set(key, yield trial);
    const [outcome, details = ""] = results.get(key) ?? [];
    if (outcome === undefined) throw UNKNOWN;
    return [outcome, details];
  }

  /** @param {Step} board */
  const resultOn = (board) => resultOf(Object(board).trial);

  /** @param {Note} note @returns {Work<Part[]>} */
  function* followNote({ step, label, needs = [], otherwise = [] }) {
    if (label) return [{ ...label, parts: yield* partsOf(step) }];
    try {
      for (const trial of needs) yield* resultOf(trial);
      return yield* partsOf(step);
    } catch (error) {
      if (error !== UNKNOWN) throw error;
      return yield* partsOf(otherwise);
    }
  }

  /** Returns the text that it prints, or the step that it leads to. @param {Verb} step @returns {Work<Step>} */
  function* followVerb({ verb, args: [board, yes, no, other], words = [] }) {
    if (verb === "exit") {
      status = Number(words[0]);
      return [];
    }
    const result = yield* resultOn(board);
    const [outcome, details] = result;
    if (verb === "answer") return outcome.padStart(Number(words[0]));
    if (verb === "details") return details.trimEnd();
    if (verb === "if") return words.map(String).includes(outcome) ? yes : no;
    return String(result) === String(yield* resultOn(other)) ? yes : no;
  }

  /** @param {Step} step @returns {Work<Part[]>} */
  function* partsOf(step) {
    while (typeof step !== "string" && "verb" in step) step = yield* followVerb(step);
    if (typeof step === "string") return [step];
    if (!Array.isArray(step)) return yield* followNote(step);
    const parts = [];
    for (const next of step) if (status === undefined) parts.push(...(yield* partsOf(next)));
    return parts;
  }

  const work = partsOf(whole);
  let next = work.next();
  while (!next.done) next = work.next(await attempt(next.value));
  const parts = next.value;
  const isPartial = [...results.values()].includes(undefined);
  return { parts, status, isPartial, outcomeOn: (rows) => results.get(String(rows))?.[0] };
}
