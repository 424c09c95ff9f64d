// Reads what a probe printed, wherever it is in the pasted text. Each line stands by itself:
//
//   TAG 80=1,-1,!0,?,      the outcomes of the runs from 80 on; `?` was not waited for
//   TAG 0!E12:bfs:text#    what `!0` stands for: an outcome, the line, the function and the error
//   TAG end#               the probe has finished
//   TAG shared#            it could not give each board new globals, so it judges none

/** @import { Language } from "../languages.js" */
/** @import { Words } from "../report/en.js" */
/** @import { Result, Trial } from "../report/steps.js" */
/** @import { Plan } from "./plan.js" */
import { CRASH } from "../report/steps.js";
import { quoteLine } from "../run/attempt.js";

const ANY_TAG = /#[\da-z]{1,3}:\d+=/;
const NOTE = /^(\d+)!([ET])(-?\d+):([^:]*):([^#]*)#/;
// An outcome counts only with its comma, so a number that was cut in two is never read.
const OUTCOMES = /^(\d+)=((?:(?:-?\d+|!\d+|\?),)*)/;

/**
 * @typedef {{ plan: Plan, code: string, language: Language, words: Words }} Context
 * @typedef {{ results: Map<number, Result>, next: number, isFinished: boolean }} Run
 */

/** @type {(note: string[], context: Context) => Result} */
function resultIn([outcome, line, method, text], { code, language, words }) {
  const error = text.replace(/\s+/g, " ").trim() || (outcome === CRASH ? words.exited : "");
  const place =
    quoteLine(code, language.solution, Number(line)) || (method && `  ${words.inFunction(method)}`);
  return [outcome, [error && `  ${error}`, place].filter(Boolean).join("\n")];
}

/** The judge runs the probe once for each sample. @type {(lines: string[], context: Context) => Run[]} */
function runsIn(lines, context) {
  /** @type {Map<string, Result>} */
  const notes = new Map();
  /** @type {Run[]} */
  const runs = [];
  for (const line of lines) {
    const [, number, ...note] = NOTE.exec(line) ?? [];
    if (number) notes.set(`!${number}`, resultIn(note, context));
    let run = runs.at(-1);
    if (run && line.startsWith("end#")) run.isFinished = true;
    const [, start, list] = OUTCOMES.exec(line) ?? [];
    if (!list) continue;
    if (!run || Number(start) < run.next) {
      run = { results: new Map(), next: 0, isFinished: false };
      runs.push(run);
    }
    run.next = Number(start);
    for (const outcome of list.split(",").slice(0, -1)) {
      /** @type {Result | undefined} */
      const result = /^-?\d/.test(outcome) ? [outcome] : notes.get(outcome);
      if (result) run.results.set(run.next, result);
      run.next++;
    }
  }
  return runs;
}

/** @type {(a: Run, b: Run) => boolean} */
const agree = (a, b) =>
  [...a.results].every(([index, [outcome]]) => (b.results.get(index)?.[0] ?? outcome) === outcome);

/** @param {string} output @param {Context} context */
export function readOutput(output, context) {
  const { plan } = context;
  const lines = output.split(plan.tag).slice(1);
  // A run that differs from the last is of earlier code.
  const runs = runsIn(lines, context).filter((run, _, all) => agree(run, all[all.length - 1]));
  const results = new Map(
    runs.flatMap((run) => [...run.results].map(([i, result]) => [String(plan.runs[i]), result])),
  );
  /** @type {"shared" | "stale" | "empty" | undefined} */
  let problem;
  if (lines.some((line) => line.startsWith("shared#"))) problem = "shared";
  else if (lines.length === 0 && ANY_TAG.test(output)) problem = "stale";
  else if (results.size === 0) problem = "empty";
  const next = Math.max(0, ...runs.map((run) => run.next));
  return {
    problem,
    /** The board whose outcome would have come next, if the output ends early. */
    stoppedAt: runs.some((run) => run.isFinished) ? undefined : plan.runs.at(next),
    attempt: (/** @type {Trial} */ { rows }) => results.get(String(rows)),
  };
}
