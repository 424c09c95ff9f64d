/** @import { Ladder } from "./report/ladder.js" */
/** @import { Result, Step } from "./report/steps.js" */
/** @import { Evidence, Finding } from "./state.js" */

import { addressOf, toFragment } from "../address/link.js";
import { setCodeLanguage } from "../app/actions.js";
import { announce, state, watch } from "../app/store.js";
import { run } from "../engine/pool.js";
import { read } from "./files.js";
import { LANGUAGES, languageOf } from "./languages.js";
import { readOutput } from "./probe/output.js";
import { planProbe } from "./probe/plan.js";
import { withoutProbe, withProbe } from "./probe/source.js";
import boards from "./report/boards.json";
import { asArgument } from "./report/findings.js";
import { buildLadder } from "./report/ladder.js";
import { keyOf, perform } from "./report/perform.js";
import { climb } from "./report/report.js";
import { SECONDS, startRunner } from "./run/runner.js";
import { change, check, languageId, solvedLadder, storeCode, usesProbe, words } from "./state.js";

// No solution is longer, and a text box slows down on far more.
const MAX_FILE_BYTES = 200_000;

/** @type {Map<string, Step>} */
const knownSteps = new Map();
/** @type {import("./probe/plan.js").Plan | undefined} */
let knownPlan;

/** @type {(ladder: Ladder, isScript: boolean) => Step} */
function stepsFor(ladder, isScript) {
  const key = `${state.language} ${isScript}`;
  // A probe waits a second for any board.
  const seconds = isScript ? SECONDS : [1, 1];
  const steps = knownSteps.get(key) ?? climb({ ladder, words: words().report, seconds, isScript });
  knownSteps.set(key, steps);
  return steps;
}

/** @param {Ladder} ladder */
const planFor = (ladder) => (knownPlan ??= planProbe(stepsFor(ladder, false), ladder));

/** Picks the code's language too, unless a mere keystroke would undo the visitor's choice. @param {string} text */
export function setCode(text) {
  const code = withoutProbe(text);
  const id = languageOf(code);
  if (id && (id !== languageOf(check.code) || Math.abs(code.length - check.code.length) > 1)) {
    chooseLanguage(id);
  }
  storeCode(code);
  change({ code, trouble: null });
}

/** @param {File} file */
export async function openFile(file) {
  const text = file.size > MAX_FILE_BYTES ? "" : await file.text();
  if (languageOf(text)) setCode(text.replaceAll("\r\n", "\n"));
  else change({ trouble: "noSolution" });
}

/** @param {string} id */
export function chooseLanguage(id) {
  if (id === languageId()) return;
  setCodeLanguage(id);
  change({ running: null, evidence: null, trouble: null });
}

export const startCheck = () =>
  change({
    running: { code: check.code, id: languageId() },
    loaded: 1,
    evidence: null,
    trouble: null,
  });

export const stopCheck = () => change({ running: null });

/** @param {string} output */
export const setOutput = (output) =>
  change({ evidence: output.trim() ? { output, code: check.code, id: languageId() } : null });

function addProbe() {
  const ladder = solvedLadder();
  if (!ladder || !usesProbe()) return change({ probed: "" });
  const contents = { id: languageId(), plan: planFor(ladder), reminder: words().probe.comment };
  change({ probed: withProbe(check.code, contents, read) ?? "" });
}

/** @param {AbortSignal} signal */
async function runCode(signal) {
  const [ladder, running] = [solvedLadder(), check.running];
  if (!ladder || !running) return;
  const { id, code } = running;
  const endings = { exited: words().report.exited, tooDeep: words().tooDeep };
  const live = await startRunner(
    { id, source: code, name: LANGUAGES[id].solution },
    { signal, endings, onProgress: (loaded) => change({ loaded }) },
  );
  if (!live) return change({ running: null, trouble: id === "python" ? "noPython" : "noWorker" });
  /** @type {Map<string, Result | undefined>} */
  const results = new Map();
  await perform(stepsFor(ladder, true), async (trial) => {
    results.set(keyOf(trial), await live(trial));
    return results.get(keyOf(trial));
  });
  signal.throwIfAborted();
  change({ running: null, evidence: { id, code, attempt: (trial) => results.get(keyOf(trial)) } });
}

/** @type {(evidence: Evidence, ladder: Ladder) => Promise<Finding>} */
async function findingFrom(evidence, ladder) {
  const { probe, report: reportWords, outOfTime } = words();
  if ("attempt" in evidence) {
    const report = await perform(stepsFor(ladder, true), evidence.attempt);
    return { report, notes: report.isPartial ? [outOfTime] : [] };
  }
  const { problem, stoppedAt, attempt } = readOutput(evidence.output, {
    plan: planFor(ladder),
    code: evidence.code,
    language: LANGUAGES[evidence.id],
    words: reportWords,
  });
  if (problem) return { notes: [probe.problems[problem]] };
  const report = await perform(stepsFor(ladder, false), attempt);
  const notes = [
    stoppedAt && probe.stoppedAt(asArgument(stoppedAt)),
    report.status === 0 && probe.smallOnly,
  ];
  return { report, notes: notes.filter((note) => typeof note === "string") };
}

async function solveBoards() {
  /** @type {import("./report/ladder.js").Solver} */
  const solver = {
    explore: (rows, goalStops) => run("explore", { rows, goalStops }),
    explainLink: async (rows) => addressOf(toFragment(await run("parse", rows), "explain")),
  };
  change({
    ladder: await buildLadder(solver, boards).catch(() => /** @type {const} */ ("failed")),
  });
}

export function followCheck() {
  solveBoards();
  watch((s) => [check.code, check.ladder, languageId(), s.language], addProbe);
  watch(() => [check.running, check.ladder], runCode);
  watch(
    (s) => [check.evidence, check.ladder, s.language],
    async (signal) => {
      const ladder = solvedLadder();
      const finding = ladder && check.evidence ? await findingFrom(check.evidence, ladder) : null;
      signal.throwIfAborted();
      change({ finding });
      if (finding) announce(() => words().findingReady);
    },
  );
}
