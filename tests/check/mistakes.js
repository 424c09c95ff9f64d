// The forms that each mistake takes. A form is a group of wrong solvers that differ only in style,
// and it gives one pattern of answers.

import { Search, STEPS } from "./search.js";
import * as wrong from "./wrong-solvers.js";

const permutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((first) =>
        permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
      );
const choices = (name, values) => values.map((value) => ({ [name]: value }));

const ORDERS = choices("order", permutations(Object.keys(STEPS)));
// Each direction comes first once and last once.
const FEW_ORDERS = [0, 9, 14, 23].map((index) => ORDERS[index]);
const EARLY_MARKS = [{}, { skipsStart: true }];
const LOOPS = [...EARLY_MARKS, { marksLate: true }, { testsEarly: true }];
const GOAL_TESTS = [{}, { testsEarly: true }];
const BY_LETTER = choices("testsLetter", [false, true]);
const GRIDS = choices("seenIsGrid", [false, true]);
const LANGUAGES = choices("language", ["java", "python", "cpp", "javascript"]);
const NOT_FOUND = choices("instead", [100, 2 ** 31 - 1, Infinity, "inf", "None", null, undefined]);

/** One solver for each combination of the styles. */
function solvers(Solver, ...styleLists) {
  return styleLists
    .reduce((all, list) => all.flatMap((a) => list.map((b) => ({ ...a, ...b }))), [{}])
    .map((style) => (rows) => new Solver(rows, style).run());
}

const form = (mistake, ...groups) => ({ mistake, solvers: groups.flat() });
/** On a large board, the answer turns on details of style that no list could cover. */
const erraticForm = (...args) => ({ ...form(...args), isErratic: true });
/** Where its answers vary, they may also be higher than any that these solvers give. */
const openForm = (...args) => ({ ...erraticForm(...args), isOpenEnded: true });
/** A faster machine may find a solution where these solvers run out of steps. */
const slowForm = (...args) => ({ ...form(...args), isSlow: true });
const outsideForms = (mistake, Solver, style) =>
  LANGUAGES.map((language) =>
    erraticForm(
      mistake,
      solvers(Solver, [{ ...style, ...language }], FEW_ORDERS, GOAL_TESTS, GRIDS),
    ),
  );
const edgeForms = (mistake, margins) => [
  form(mistake, solvers(wrong.MovesEdges, [{ margins }])),
  erraticForm(
    mistake,
    solvers(
      wrong.MovesEdges,
      [{ margins, stepsBack: true }],
      LANGUAGES,
      FEW_ORDERS,
      GOAL_TESTS,
      GRIDS,
    ),
  ),
];
const everyPath = (style) =>
  solvers(wrong.TriesEveryPath, [{ ...style, keepsBest: true }], FEW_ORDERS);

export const FORMS = [
  form("stops-on-goal", solvers(wrong.StopsOnGoal)),
  form("walks", solvers(wrong.Walks)),
  openForm(
    "counts-cells",
    solvers(wrong.CountsCells, ORDERS),
    solvers(wrong.CountsCells, [{ cheapestFirst: true, marksLate: true }]),
  ),
  openForm(
    "counts-dequeued",
    solvers(wrong.CountsDequeued, ORDERS, LOOPS, choices("from", [-1, 0])),
  ),
  ...choices("from", [-1, 1]).map((from) =>
    form("count-off-by-one", solvers(wrong.CountsFromElsewhere, [from])),
  ),
  ...ORDERS.flatMap((order) => [
    erraticForm("never-returns", solvers(wrong.NeverReturns, [order], LOOPS)),
    erraticForm("visited-blocks", solvers(wrong.VisitedBlocks, [order], LOOPS)),
  ]),
  ...choices("marksBlock", [false, true]).map((style) =>
    erraticForm("marks-passed", solvers(wrong.MarksPassed, [style], ORDERS, EARLY_MARKS)),
  ),
  form("start-blocks", solvers(wrong.LetterBlocks, [{ letters: ["R"] }])),
  ...[
    ["width", "height"],
    ["height", "height"],
    ["width", "width"],
  ].flatMap((sizes) =>
    [false, true].flatMap((stepsBack) =>
      outsideForms("swapped-sizes", wrong.SwapsSizes, { sizes, stepsBack }),
    ),
  ),
  ...outsideForms("swapped-sizes", wrong.SwapsSeenSizes),
  ...[["start"], ["goal"], ["start", "goal"]].map((places) =>
    form(
      "swapped-coordinates",
      solvers(wrong.SwapsCoordinates, [{ places }], LANGUAGES, GRIDS, GOAL_TESTS),
    ),
  ),
  ...edgeForms("edge-top", { top: 1 }),
  ...edgeForms("edge-bottom", { bottom: 1 }),
  ...edgeForms("edge-left", { left: 1 }),
  ...edgeForms("edge-right", { right: 1 }),
  ...edgeForms("edge-top-left", { top: 1, left: 1 }),
  ...edgeForms("edge-bottom-right", { bottom: 1, right: 1 }),
  ...[["top"], ["bottom"], ["left"], ["right"], ["bottom", "right"]].flatMap((sides) =>
    outsideForms("past-edge", wrong.MovesEdges, {
      margins: Object.fromEntries(sides.map((side) => [side, -1])),
    }),
  ),
  // With no lower bound at all, Python's negative indexes wrap around.
  ...[{ top: -Infinity }, { left: -Infinity }, { top: -Infinity, left: -Infinity }].map((margins) =>
    erraticForm(
      "past-edge",
      solvers(
        wrong.MovesEdges,
        [{ margins, language: "python" }],
        ORDERS,
        GOAL_TESTS,
        GRIDS,
        BY_LETTER,
      ),
    ),
  ),
  ...Object.keys(STEPS).map((missing) =>
    form(`missing-${missing}`, solvers(wrong.LacksDirection, [{ missing }])),
  ),
  form("joined-digits", solvers(wrong.JoinsDigits, FEW_ORDERS)),
  openForm("depth-first", solvers(wrong.TakesNewest, ORDERS, LOOPS)),
  openForm("depth-first", solvers(wrong.Recurses, ORDERS, choices("keepsBest", [0, 1]))),
  // On a fast enough machine it is simply right.
  form("exponential", everyPath({ steps: 2000 }), solvers(Search)),
  // Python's stack ends near 1000 calls.
  slowForm("exponential", everyPath({ steps: 20_000, stackDepth: 1000 })),
  slowForm(
    "never-marks",
    solvers(wrong.NeverMarks, FEW_ORDERS, choices("marksStart", [false, true])),
  ),
  // One cap in each gap between the boards' answers.
  ...[5, 7, 10, 30, 40, 50, 100, 1000].map((cap) =>
    form("depth-cap", solvers(wrong.CapsDepth, [{ cap }])),
  ),
  form("no-minus-one", solvers(wrong.LacksMinusOne, [{ instead: 0 }])),
  { ...form("no-minus-one", solvers(wrong.LacksMinusOne, NOT_FOUND)), isOpenEnded: true },
];
