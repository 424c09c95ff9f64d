// The tiny language in which the checker's whole behaviour is written once. The page performs these
// steps, and so does each template. docs/checker.md lists them.

/** @import { Case } from "./ladder.js" */

/**
 * Text to print, steps to perform in order, a verb with its arguments, or a note for the page.
 * @typedef {string | Steps | Verb | Note} Step
 * @typedef {Step[]} Steps
 * @typedef {{ verb: string, args: Step[], words?: (string | number)[], trial?: Trial }} Verb
 * @typedef {(yes: Step, no: Step) => Step} Condition
 *
 * @typedef {object} Note A template performs its step, and nothing else.
 * @property {Step} step
 * @property {Label} [label]
 * @property {Trial[]} [needs]
 * @property {Step} [otherwise]
 *
 * @typedef {{ kind: "passed" | "untried" | "failed" | "verdict" | "warning" | "terminal" }
 *   | { kind: "code" | "input" | "link" | "mistake" | "advice" }
 *   | { kind: "board" | "maps", item: Case }} Label
 *
 * @typedef {object} Trial
 * @property {string[]} rows
 * @property {number} seconds
 * @property {"whole" | "print"} [way] For scripts: with the file's own calls, or for what it prints.
 * @property {boolean} [isAwaited] Evidence about a time-out, which a probe then waits for.
 *
 * @typedef {[outcome: string, details?: string]} Result
 */

// What a run gives in place of a number.
export const CRASH = "E";
export const TIMEOUT = "T";
export const NOT_A_NUMBER = "N";
export const NO_FUNCTION = "M";
export const NO_MODULE = "I";
export const UNREADABLE = "U";

const SMALL_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @type {(trial: Trial) => Step} */
const board = (trial) => ({
  verb: trial.way ?? "board",
  args: [],
  words: [trial.seconds, ...trial.rows],
  trial,
});

/** Tells the page what a step prints, so that it can draw it. @type {(label: Label, step: Step) => Step} */
export const labelled = (label, step) => ({ label, step });

/** What the page draws in a way of its own. @param {Step} step */
export const inTerminal = (step) => labelled({ kind: "terminal" }, step);

/**
 * The page may lack outcomes: its time ran out, or a probe's output was cut short. It performs
 * `otherwise` in place of a step that asks for one of those, or `needs` one.
 * @type {(step: Step, otherwise?: Step, needs?: Trial[]) => Step}
 */
export const ifKnown = (step, otherwise = [], needs = []) => ({ step, otherwise, needs });

/** Prints what the solution returns, padded on the left. @param {Trial} trial */
export const answerOn = (trial, width = 1) => ({
  verb: "answer",
  args: [board(trial)],
  words: [width],
});

/** Prints the error and the source line, or the value that is not a number. @param {Trial} trial */
export const detailsOn = (trial) => ({ verb: "details", args: [board(trial)] });

/** @param {number} status */
export const exit = (status) => ({ verb: "exit", args: [], words: [status] });

/** @type {(trial: Trial, ...answers: (string | number)[]) => Condition} */
export const gives =
  (trial, ...answers) =>
  (yes, no) => ({ verb: "if", args: [board(trial), yes, no], words: answers });

/** Whether the solution claims to arrive, however it counts. @param {Trial} trial */
export const arrives = (trial) => gives(trial, ...SMALL_COUNTS);

/** Whether two runs end alike, down to the error's line. @type {(a: Trial, b: Trial) => Condition} */
export const alike = (a, b) => (yes, no) => ({ verb: "same", args: [board(a), yes, no, board(b)] });

/** @type {(condition: Condition) => Condition} */
export const not = (condition) => (yes, no) => condition(no, yes);

/** Boards are run from the left, and only as needed. @type {(...parts: Condition[]) => Condition} */
export const all =
  (...parts) =>
  (yes, no) =>
    parts.reduceRight((rest, part) => part(rest, no), yes);

/** @type {(...parts: Condition[]) => Condition} */
export const any = (...parts) => not(all(...parts.map(not)));

/** @type {(condition: Condition, yes: Step, no?: Step) => Step} */
export const when = (condition, yes, no = []) => condition(yes, no);

/** @type {(choices: [Condition, Step][], otherwise?: Step) => Step} */
export const firstOf = (choices, otherwise = []) =>
  choices.reduceRight((rest, [condition, step]) => when(condition, step, rest), otherwise);

/**
 * The steps as a list in which each refers to earlier ones by index, and the last is the whole.
 * Equal steps are listed once.
 * @param {Step} whole
 */
export function listSteps(whole) {
  /** @type {Map<string, number>} */
  const listed = new Map();
  /** @type {Map<Step, number>} */
  const seen = new Map();

  /** @type {(step: Step) => string} */
  function spell(step) {
    if (Array.isArray(step)) return ["do", ...step.map(indexOf)].join(" ");
    if (typeof step !== "string") {
      if ("step" in step) return spell(step.step);
      return [step.verb, ...step.args.map(indexOf), ...(step.words ?? [])].join(" ");
    }
    // Many texts share a line, or the address of the page.
    const parts = step.split(/(?<=[\n#])/);
    return parts.length > 1 ? spell(parts) : `say ${step}`;
  }

  /** @type {(step: Step) => number} */
  function indexOf(step) {
    let index = seen.get(step);
    if (index === undefined) {
      const text = spell(step);
      index = listed.get(text) ?? listed.size;
      listed.set(text, index);
      seen.set(step, index);
    }
    return index;
  }

  indexOf(whole);
  return [...listed.keys()];
}
