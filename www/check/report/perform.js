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

  /** @param {Trial} trial */
  async function resultOf(trial) {
    const key = keyOf(trial);
    if (!results.has(key)) results.set(key, await attempt(trial));
    const [outcome, details = ""] = results.get(key) ?? [];
    if (outcome === undefined) throw UNKNOWN;
    return [outcome, details];
  }

  /** @param {Step} board */
  const resultOn = (board) => resultOf(Object(board).trial);

  /** @type {(note: Note) => Promise<Part[]>} */
  async function followNote({ step, label, needs = [], otherwise = [] }) {
    if (label) return [{ ...label, parts: await partsOf(step) }];
    try {
      for (const trial of needs) await resultOf(trial);
      return await partsOf(step);
    } catch (error) {
      if (error !== UNKNOWN) throw error;
      return partsOf(otherwise);
    }
  }

  /** @type {(step: Verb) => Promise<Part[]>} */
  async function followVerb({ verb, args: [board, yes, no, other], words = [] }) {
    if (verb === "exit") {
      status = Number(words[0]);
      return [];
    }
    const result = await resultOn(board);
    const [outcome, details] = result;
    if (verb === "answer") return [outcome.padStart(Number(words[0]))];
    if (verb === "details") return [details.trimEnd()];
    if (verb === "if") return partsOf(words.map(String).includes(outcome) ? yes : no);
    return partsOf(String(result) === String(await resultOn(other)) ? yes : no);
  }

  /** @type {(step: Step) => Promise<Part[]>} */
  async function partsOf(step) {
    if (typeof step === "string") return [step];
    if (!Array.isArray(step)) return "step" in step ? followNote(step) : followVerb(step);
    const parts = [];
    for (const next of step) if (status === undefined) parts.push(...(await partsOf(next)));
    return parts;
  }

  const parts = await partsOf(whole);
  const isPartial = [...results.values()].includes(undefined);
  return { parts, status, isPartial, outcomeOn: (rows) => results.get(String(rows))?.[0] };
}
