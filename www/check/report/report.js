// What the checker does: it loads the solution, climbs the ladder, and reports where it falls.

/** @import { Case, Ladder, Rung } from "./ladder.js" */
/** @import { Step, Trial } from "./steps.js" */
import { around, errorOn, reporter, returnedOn } from "./findings.js";
import { RUNGS } from "./ladder.js";
import {
  all,
  CRASH,
  detailsOn,
  exit,
  firstOf,
  gives,
  ifKnown,
  inTerminal,
  labelled,
  NO_FUNCTION,
  NO_MODULE,
  not,
  TIMEOUT,
  UNREADABLE,
  when,
} from "./steps.js";

/**
 * @typedef {object} Setting
 * @property {Ladder} ladder
 * @property {import("./en.js").Words} words
 * @property {number[]} seconds The time limits for a small board and for a large one.
 * @property {boolean} [isScript] Whether a file runs code of its own as it loads.
 *
 * @typedef {Setting & { trial: (board: { rows: string[] }) => Trial }} Experiment
 */

// Up to this many cells, a search takes no time worth the name, and waiting longer shows nothing.
const MAX_QUICK_CELLS = 200;

/** @param {string[]} rows */
export const isQuick = (rows) => rows.length * rows[0].length <= MAX_QUICK_CELLS;

/** @param {Step[]} steps */
const warning = (...steps) => labelled({ kind: "warning" }, steps);

/**
 * Says what goes wrong before any board is solved, and ends the report if no board can be.
 * @type {(experiment: Experiment) => { notes: Step, status: Step }}
 */
function loading({ ladder, words, trial, seconds, isScript }) {
  const first = trial(ladder.listed.slides[0]);
  const unreadable = when(
    gives(first, UNREADABLE),
    warning(`${words.unreadable}\n`, errorOn(first), exit(2)),
  );
  const noFunction = when(gives(first, NO_FUNCTION), warning(`${words.noFunction}\n`, exit(2)));
  if (!isScript) return { notes: ifKnown([unreadable, noFunction]), status: exit(0) };

  const noModule = when(
    gives(first, NO_MODULE),
    warning(around(words.noModule, detailsOn(first)), `${words.moduleUnneeded}\n`, exit(2)),
  );
  /** @type {Trial} */
  const file = { way: "whole", rows: [], seconds: seconds[0] };
  const [item] = ladder.listed.shortest;
  const lingers = all(
    gives(trial(item), item.answer),
    not(gives({ ...trial(item), way: "whole" }, item.answer)),
  );
  const skipped = [
    errorOn(file),
    when(gives(first, NO_FUNCTION), exit(2)),
    `${words.ownCallSkipped}\n\n`,
  ];
  const ownCalls = firstOf([
    [gives(file, CRASH), warning(`${words.ownCallCrashes}\n`, skipped)],
    [gives(file, TIMEOUT), warning(`${words.ownCallHangs}\n`, skipped)],
    [lingers, warning(`${words.ownCallLingers}\n\n`)],
  ]);
  return {
    notes: [unreadable, noModule, ownCalls, noFunction].map((step) => ifKnown(step)),
    status: ifKnown(
      firstOf(
        [
          [gives(file, CRASH, TIMEOUT), exit(1)],
          [lingers, exit(1)],
        ],
        exit(0),
      ),
    ),
  };
}

/** A failure is headed by what happened, since its rung does not say why. @type {(item: Case, experiment: Experiment) => Step} */
function headline(item, { words, trial }) {
  const run = trial(item);
  return firstOf(
    [
      [gives(run, CRASH), `${words.crashed}\n`],
      [gives(run, TIMEOUT), `${words.timedOut}\n`],
    ],
    around(words.returnsOther(item.answer), returnedOn(run)),
  );
}

/** @type {(rung: Rung, experiment: Experiment, report: (item: Case) => Step) => Step} */
function tryRung(rung, experiment, report) {
  const { ladder, words, trial } = experiment;
  const place = ` ${RUNGS.indexOf(rung) + 1}/${RUNGS.length}  `;
  const name = words.rungs[rung];
  const cases = ladder.cases.filter((item) => item.rung === rung);
  const tests = cases.map((item) => {
    const heading = labelled({ kind: "failed" }, [
      inTerminal(`${words.fails} ${place}`),
      headline(item, experiment),
    ]);
    return ifKnown(
      when(gives(trial(item), item.answer), [], [heading, "\n", report(item), exit(1)]),
    );
  });
  return [
    tests,
    ifKnown(
      labelled({ kind: "passed" }, [inTerminal(`${words.works} ${place}`), `${name}\n`]),
      labelled({ kind: "untried" }, [
        inTerminal(`${words.untried} ${place}`),
        `${name} ${words.notAllTried}\n`,
      ]),
      cases.map(trial),
    ),
  ];
}

/** @type {(setting: Setting) => Step} */
export function climb(setting) {
  const { ladder, words, seconds } = setting;
  // The first board also pays for loading the solution and whatever it imports.
  const first = String(ladder.listed.slides[0].rows);
  /** @type {Experiment["trial"]} */
  const trial = ({ rows }) => ({
    rows,
    seconds: seconds[isQuick(rows) && String(rows) !== first ? 0 : 1],
  });
  const experiment = { ...setting, trial };
  const { notes, status } = loading(experiment);
  const report = reporter(experiment);
  return [
    notes,
    RUNGS.map((rung) => tryRung(rung, experiment, report)),
    "\n",
    labelled(
      { kind: "verdict" },
      ifKnown(
        `${words.allPassed(ladder.cases.length)}\n`,
        `${words.triedPassed}\n`,
        ladder.cases.map(trial),
      ),
    ),
    status,
  ];
}
