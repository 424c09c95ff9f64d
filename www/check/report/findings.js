// What the checker says about a board that the solution fails on.

/** @import { Case } from "./ladder.js" */
/** @import { Experiment } from "./report.js" */
/** @import { Condition, Step, Trial } from "./steps.js" */
/** @import { Symptom } from "./mistakes.js" */
import { isSmall, MAX_MAPPED_SIDE, RUNGS } from "./ladder.js";
import { boardLines, drawMaps, linkWithMaps } from "./maps.js";
import { mistake, mistakeNamer } from "./mistakes.js";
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
  ifKnown,
  inTerminal,
  labelled,
  NOT_A_NUMBER,
  not,
  TIMEOUT,
  when,
} from "./steps.js";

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

/** Puts a step in place of the text's `{}`. @type {(text: string, step: Step) => Step} */
export function around(text, step) {
  const [before, after] = text.split("{}");
  return [before, step, `${after}\n`];
}

/** The error and the source line. @param {Trial} run */
export const errorOn = (run) => labelled({ kind: "code" }, [detailsOn(run), "\n"]);

/** @param {Trial} run */
export const returnedOn = (run) => when(gives(run, NOT_A_NUMBER), detailsOn(run), answerOn(run));

/** The board as the judge's form takes it. @param {string[]} rows */
export const asArgument = (rows) => `["${rows.join('", "')}"]`;

/** The step of the right search that the answer rests on. @type {(item: Case, experiment: Experiment) => string} */
function reasonFor({ from, goal, answer }, { words }) {
  if (!from) return words.neverReaches(goal);
  const across = from.col < goal.col ? "right" : "left";
  const way = from.col === goal.col ? (from.row < goal.row ? "down" : "up") : across;
  return answer < 0 ? words.passesOver(from, way, goal) : words.stopsOn(from, way, goal, answer);
}

/** A small board's rows, or a large one's number. @type {(item: Case, experiment: Experiment) => Step} */
function identify(item, { ladder, words }) {
  if (isSmall(item))
    return labelled({ kind: "input" }, `${words.input} ${asArgument(item.rows)}\n`);
  const number = Object.values(ladder.listed).flat().indexOf(item) + 1;
  return labelled({ kind: "input" }, `${words.largeBoard(number, item.rows)}\n`);
}

/** A board without maps, and its link. @type {(item: Case, experiment: Experiment) => Step} */
function showBoard(item, experiment) {
  const link = labelled({ kind: "link" }, `${experiment.words.explain}\n${item.link}\n`);
  const lines = isSmall(item) ? `${boardLines(item.rows).join("\n")}\n` : [];
  return [labelled({ kind: "board", item }, lines), link, "\n", identify(item, experiment)];
}

/** @type {(item: Case, experiment: Experiment) => Step} */
function showMaps(item, experiment) {
  const { words, trial } = experiment;
  const hasLetter = any(
    ...item.map.map((other) => gives(trial(other), CRASH, TIMEOUT, NOT_A_NUMBER)),
  );
  return [
    labelled({ kind: "maps", item }, [
      inTerminal(drawMaps(item, experiment)),
      `${words.mapKey}\n`,
      ifKnown(when(hasLetter, `${words.letterKey}\n`)),
    ]),
    labelled({ kind: "link" }, [`${words.compare}\n`, linkWithMaps(item, experiment), "\n"]),
    "\n",
    identify(item, experiment),
  ];
}

/** Ends the report when a script's answer goes to the screen. @type {(experiment: Experiment, end: Step) => Step} */
function printsAnswer(experiment, end) {
  const { ladder, words, trial, isScript } = experiment;
  if (!isScript) return [];
  const { slides, turns, shortest } = ladder.listed;
  const few = [slides[0], turns[0], shortest[0]];
  /** @type {(item: Case) => Trial} */
  const printed = (item) => ({ ...trial(item), way: "print" });
  const onlyPrints = all(
    gives(trial(few[0]), NOT_A_NUMBER),
    any(arrives(printed(few[0])), gives(printed(few[0]), 0, -1)),
  );
  const printsRightly = all(
    ...few.map((item) => not(gives(trial(item), item.answer, CRASH, TIMEOUT))),
    ...few.map((item) => gives(printed(item), item.answer)),
  );
  return ifKnown(
    when(any(onlyPrints, printsRightly), [mistake(words.printsAnswer, experiment), end]),
  );
}

/** Ends the report when the board makes no difference. @type {(experiment: Experiment, prints: Step, end: Step) => Step} */
function sameEverywhere({ ladder, words, trial }, prints, end) {
  const [first, ...others] = ladder.cases.filter(isSmall).map(trial);
  const few = ladder.listed.slides.slice(0, TIMEOUTS_TRIED).map(trial);
  const count = others.length + 1;
  const causes = when(gives(first, -1), words.neverArrives.join("\n"), words.neverVaries);
  const finding = when(
    gives(first, CRASH),
    [`${words.alwaysCrashes(count)}\n`, errorOn(first), exit(1)],
    [around(words.alwaysReturns(count), returnedOn(first)), prints, causes, "\n", end],
  );
  return ifKnown(
    firstOf([
      [
        all(...few.map((run) => gives(run, TIMEOUT))),
        [`${words.alwaysTimesOut(few.length, few[1].seconds)}\n`, errorOn(few[0]), exit(1)],
      ],
      [gives(first, TIMEOUT), []],
      [all(...others.map((other) => alike(first, other))), finding],
    ]),
  );
}

/** Says what the boards that crash or time out share. @param {Experiment} experiment */
function sharedTraits({ ladder, words, trial }) {
  const small = ladder.cases.filter(isSmall);
  /** @type {(trait: string, others: Case[]) => [Condition, Step]} */
  const only = (trait, others) => [
    not(any(...others.map((item) => gives(trial(item), CRASH, TIMEOUT)))),
    `${words.onlyWhen(trait, others.length)}\n`,
  ];
  const choices = Object.entries(TRAITS).map(([name, hasTrait]) =>
    only(
      words.traits[/** @type {keyof typeof TRAITS} */ (name)],
      small.filter((item) => !hasTrait(item)),
    ),
  );
  return {
    small: ifKnown(firstOf(choices)),
    large: ifKnown(firstOf([only(words.largerThan(MAX_MAPPED_SIDE), small)])),
  };
}

/**
 * Reports a crash on another board too, since that is often why the learner came. The look ends at
 * a time-out, so the boards that are likeliest to cause one come last.
 * @param {Experiment} experiment
 */
function crashFinder(experiment) {
  const { ladder, words, trial } = experiment;
  const risk = (/** @type {Case} */ item) => (isSmall(item) ? Number(item.answer < 0) : 2);
  const tellsOf = new Map(
    ladder.cases.map((item) => {
      const finding = [
        `\n${words.alsoCrashes}\n`,
        identify(item, experiment),
        errorOn(trial(item)),
      ];
      return [item, ifKnown(when(gives(trial(item), CRASH), [finding, exit(1)]))];
    }),
  );
  /** @param {Case} item */
  const tell = (item) => tellsOf.get(item) ?? [];
  return {
    /** Its boards have been run, so a time-out among them costs nothing more. @param {Case} item */
    inMapOf: ({ map }) => map.map(tell),
    anywhere: ladder.cases
      .toSorted((a, b) => risk(a) - risk(b))
      .map((item) => [tell(item), ifKnown(when(gives(trial(item), TIMEOUT), exit(1)))]),
  };
}

/** Returns the function that reports a failing case. @param {Experiment} experiment */
export function reporter(experiment) {
  const { words, trial } = experiment;
  const crash = crashFinder(experiment);
  const end = [crash.anywhere, exit(1)];
  const prints = printsAnswer(experiment, end);
  const alwaysAlike = sameEverywhere(experiment, prints, end);
  const traits = sharedTraits(experiment);
  const nameMistake = mistakeNamer(experiment);

  /** @type {(symptom: Symptom, item: Case) => Step} */
  function advice(symptom, { rung, answer }) {
    const { slow, routes, large, long } = words.hints;
    const isLarge = RUNGS.indexOf(rung) >= RUNGS.indexOf("large");
    if (symptom === "stalls" && (isLarge || answer < 0)) {
      return nameMistake(symptom, rung === "routes" ? routes : slow);
    }
    if (!isLarge) return nameMistake(symptom);
    return nameMistake(symptom, rung === "large" ? large : long);
  }

  /** @type {(item: Case) => Step} */
  function wrongAnswer(item) {
    const run = trial(item);
    return [
      isSmall(item) ? showMaps(item, experiment) : showBoard(item, experiment),
      around(reasonFor(item, experiment), returnedOn(run)),
      prints,
      item.answer < 0
        ? when(arrives(run), advice("invents", item), advice("garbles", item))
        : when(gives(run, -1), advice("misses", item), advice("miscounts", item)),
      crash.inMapOf(item),
      crash.anywhere,
    ];
  }

  /** @type {(item: Case) => Step} */
  function noAnswer(item) {
    const run = trial(item);
    const crashes = gives(run, CRASH);
    return [
      showBoard(item, experiment),
      when(
        crashes,
        `${words.crashes(item.answer)}\n`,
        `${words.timesOut(item.answer, run.seconds)}\n`,
      ),
      errorOn(run),
      isSmall(item) ? traits.small : traits.large,
      when(crashes, advice("crashes", item), [advice("stalls", item), crash.anywhere]),
    ];
  }

  /** @type {(item: Case) => Step} */
  return (item) => [
    alwaysAlike,
    when(gives(trial(item), CRASH, TIMEOUT), noAnswer(item), wrongAnswer(item)),
  ];
}
