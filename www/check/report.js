// What every checker does: it climbs the ladder, and reports what it sees where the solution falls.

/** @import { Case, Ladder, Rung } from "./ladder.js" */
/** @import { Condition, Step, Trial } from "./steps.js" */
/** @import { Symptom } from "./mistakes.js" */
import { evidenceFor } from "./evidence.js";
import { MAX_MAPPED_SIDE, RUNGS } from "./ladder.js";
import { boardLines, drawMaps, linkWithMaps } from "./maps.js";
import { mistakeNamer } from "./mistakes.js";
import {
  alike,
  all,
  answerOn,
  any,
  arrives,
  CRASH,
  detailsOn,
  exit,
  firstOf,
  gives,
  NO_FUNCTION,
  NOT_A_NUMBER,
  not,
  TIMEOUT,
  UNREADABLE,
  when,
} from "./steps.js";

/**
 * @typedef {object} Experiment
 * @property {Ladder} ladder
 * @property {import("./en.js").Words["report"]} words
 * @property {(board: { rows: string[] }) => Trial} trial A board with its time limit.
 */

// A longer link would fill the screen.
const MAX_LINK = 240;
// Each of these costs a whole time limit.
const TIMEOUTS_TRIED = 4;

/** What failing boards may have in common, the most telling first. */
const TRAITS = /** @satisfies {Record<string, (item: Case) => boolean>} */ ({
  unsolvable: ({ answer }) => answer < 0,
  wide: ({ rows }) => rows[0].length > rows.length,
  tall: ({ rows }) => rows[0].length < rows.length,
  oblong: ({ rows }) => rows[0].length !== rows.length,
  blocked: ({ rows }) => rows.join("").includes("D"),
});

/** @param {Case} item */
const isSmall = ({ map }) => map.length > 0;

/** Puts a step in place of the text's `{}`. @type {(text: string, step: Step) => Step} */
function around(text, step) {
  const [before, after] = text.split("{}");
  return [before, step, `${after}\n`];
}

/** The step of the right search that the answer rests on. @type {(item: Case, experiment: Experiment) => string} */
function reasonFor({ from, goal, answer }, { words }) {
  if (!from) return words.neverReaches(goal);
  const across = from.col < goal.col ? "right" : "left";
  const way = from.col === goal.col ? (from.row < goal.row ? "down" : "up") : across;
  return answer < 0 ? words.passesOver(from, way, goal) : words.stopsOn(from, way, goal, answer);
}

/** The board as the judge's form takes it. @param {string[]} rows */
export const asArgument = (rows) => `["${rows.join('", "')}"]`;

/** Where a large board can be seen. @type {(item: Case, experiment: Experiment) => string} */
function pointTo(item, { ladder, words }) {
  const number = Object.values(ladder.listed).flat().indexOf(item) + 1;
  const panel = ladder.cases[0].link.replace(/explain$/, "check");
  const [label, link] =
    item.link.length > MAX_LINK ? [words.listed, panel] : [words.explain, item.link];
  return `${words.largeBoard(number, item.rows)}\n${label}\n${link}\n`;
}

/** Ends the report when the board makes no difference. @param {Experiment} experiment */
function sameEverywhere({ ladder, words, trial }) {
  const [first, ...others] = ladder.cases.filter(isSmall).map(trial);
  const few = RUNGS.slice(0, TIMEOUTS_TRIED).map((rung) => trial(ladder.listed[rung][0]));
  const count = others.length + 1;
  const details = [detailsOn(first), "\n"];
  const finding = firstOf(
    [
      [gives(first, CRASH), [`${words.alwaysCrashes(count)}\n`, details]],
      [gives(first, NOT_A_NUMBER), around(words.alwaysReturns(count), detailsOn(first))],
    ],
    [
      around(words.alwaysReturns(count), answerOn(first)),
      when(gives(first, -1), `${words.neverArrives}\n`),
    ],
  );
  return firstOf([
    [
      all(...few.map((item) => gives(item, TIMEOUT))),
      [`${words.alwaysTimesOut(few.length, few[1].seconds)}\n`, detailsOn(few[0]), "\n", exit(1)],
    ],
    [gives(first, TIMEOUT), []],
    [all(...others.map((other) => alike(first, other))), [finding, exit(1)]],
  ]);
}

/** Says what the small boards that crash or time out share. @param {Experiment} experiment */
function sharedTrait({ ladder, words, trial }) {
  const small = ladder.cases.filter(isSmall);
  return firstOf(
    Object.entries(TRAITS).map(([name, hasTrait]) => {
      const others = small.filter((item) => !hasTrait(item));
      const trait = words.traits[/** @type {keyof typeof TRAITS} */ (name)];
      return [
        not(any(...others.map((item) => gives(trial(item), CRASH, TIMEOUT)))),
        `${words.onlyWhen(trait, others.length)}\n`,
      ];
    }),
  );
}

/** Returns the function that reports a failing case. @param {Experiment} experiment */
function reporter(experiment) {
  const { ladder, words, trial } = experiment;
  const alwaysAlike = sameEverywhere(experiment);
  const trait = sharedTrait(experiment);
  const smallCount = ladder.cases.filter(isSmall).length;
  const onlyLarge = `${words.onlyWhen(words.largerThan(MAX_MAPPED_SIDE), smallCount)}\n`;
  const nameMistake = mistakeNamer(experiment);
  /** @type {(symptom: Symptom, item: Case) => Step} */
  const advice = (symptom, { rung }) =>
    rung === "large" || rung === "long"
      ? nameMistake(symptom, words.hints[symptom === "stalls" ? "slow" : rung])
      : nameMistake(symptom);

  /** @type {(item: Case) => Step} */
  function wrongAnswer(item) {
    const run = trial(item);
    const returned = when(gives(run, NOT_A_NUMBER), detailsOn(run), answerOn(run));
    const board = isSmall(item)
      ? [
          drawMaps(item, experiment),
          `${words.mapKey}\n`,
          when(
            any(...item.map.map((other) => gives(trial(other), CRASH, TIMEOUT, NOT_A_NUMBER))),
            `${words.letterKey}\n`,
          ),
          `${words.compare}\n`,
          linkWithMaps(item, experiment),
          `\n\n${words.input} ${asArgument(item.rows)}\n`,
        ]
      : [pointTo(item, experiment), "\n"];
    const name =
      item.answer < 0
        ? when(arrives(run), advice("invents", item), advice("garbles", item))
        : when(gives(run, -1), advice("misses", item), advice("miscounts", item));
    return [board, around(reasonFor(item, experiment), returned), name];
  }

  /** @type {(item: Case) => Step} */
  function noAnswer(item) {
    const run = trial(item);
    const board = isSmall(item)
      ? `${boardLines(item.rows).join("\n")}\n${words.explain}\n${item.link}\n\n${words.input} ${asArgument(item.rows)}\n`
      : `${pointTo(item, experiment)}\n`;
    const crashes = gives(run, CRASH);
    return [
      board,
      when(crashes, words.crashes(item.answer), words.timesOut(item.answer, run.seconds)),
      ["\n", detailsOn(run), "\n"],
      isSmall(item) ? trait : onlyLarge,
      when(crashes, advice("crashes", item), advice("stalls", item)),
    ];
  }

  /** @type {(item: Case) => Step} */
  return (item) => [
    alwaysAlike,
    when(gives(trial(item), CRASH, TIMEOUT), noAnswer(item), wrongAnswer(item)),
  ];
}

/**
 * A rung's tests, each with the case to show if it fails. The first two rungs do not ask for the
 * right count, since that needs the skills above them.
 * @type {(rung: Rung, experiment: Experiment) => [Condition, Case][]}
 */
function testsOf(rung, experiment) {
  const { ladder, trial } = experiment;
  if (rung === "runs") {
    return ladder.listed.runs.map((item) => [
      not(gives(trial(item), CRASH, TIMEOUT, NOT_A_NUMBER)),
      item,
    ]);
  }
  if (rung === "start") {
    const heedsStart = not(evidenceFor(experiment).ignoresStart);
    /** @type {(item: Case) => [Condition, Case]} */
    const dependsOnStart = (item) => [any(heedsStart, gives(trial(item), item.answer)), item];
    /** @type {(item: Case) => [Condition, Case]} */
    const getsAnywhere = (item) => {
      const near = item.map.filter(({ answer }) => answer === 1).map(trial);
      return [any(...near.map((run) => any(arrives(run), gives(run, 0)))), item];
    };
    const { start } = ladder.listed;
    return [...start[0].map.map(dependsOnStart), ...start.map(getsAnywhere)];
  }
  return ladder.cases
    .filter((item) => item.rung === rung)
    .map((item) => [gives(trial(item), item.answer), item]);
}

/** @type {(experiment: Experiment) => Step} */
export function climb(experiment) {
  const { ladder, words, trial } = experiment;
  const report = reporter(experiment);
  const first = trial(ladder.listed.runs[0]);
  const rungs = RUNGS.map((rung, index) => {
    const line = `${String(index + 1).padStart(2)}/${RUNGS.length}  ${words.rungs[rung]}\n`;
    const tests = testsOf(rung, experiment).map(([passes, item]) =>
      when(passes, [], [`${words.fails} ${line}\n`, report(item), exit(1)]),
    );
    return [tests, `${words.works} ${line}`];
  });
  return [
    when(gives(first, UNREADABLE), [detailsOn(first), `\n${words.unreadable}\n`, exit(2)]),
    when(gives(first, NO_FUNCTION), [`${words.noFunction}\n`, exit(2)]),
    rungs,
    `\n${words.allPassed(ladder.cases.length)}\n`,
    exit(0),
  ];
}
