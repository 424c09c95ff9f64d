// The English words of the panel and of the checkers. A checker's lines fit 80 columns.

/** @import { Cell, Direction } from "ricochet-robot" */
/** @typedef {typeof en} Words */

/** @param {Cell} cell */
const at = ({ row, col }) => `row ${row + 1}, column ${col + 1}`;
/** @type {(way: Direction, cell: Cell) => string} */
const along = (way, { row, col }) =>
  way === "up" || way === "down" ? `row ${row + 1}` : `column ${col + 1}`;
/** @param {string} corner */
const fixedStart = (corner) => [
  `Always starting at the ${corner}`,
  "R can be on any cell. Search the board for it, and start from there.",
];
/** @param {Direction} way */
const missing = (way) => [
  `Never moving ${way}`,
  "The direction arrays need four different steps, and the loop all four.",
];

const report = {
  checking: "Checking",
  works: "ok  ",
  fails: "FAIL",
  rungs: {
    runs: "Runs and returns a number",
    start: "Sets out from R, wherever it is",
    slides: "Makes one slide in each direction, to an edge and to a block",
    shapes: "Makes one slide on wide and tall boards",
    unreachable: "Returns -1 when the goal is out of reach",
    passes: "Passes over the goal without stopping",
    turns: "Makes two moves",
    shortest: "Picks the shortest of several routes",
    large: "Handles large boards",
    long: "Follows long routes",
  },
  /** @param {number} count */
  allPassed: (count) => `Your solution passed all ${count} boards.`,
  unreadable: "Your solution is missing from this folder, or does not compile.",
  noFunction: "Your code has no function named solution that takes the board.",
  exited: "The program crashed or exited before solution returned.",

  mapTitles: ["Board", "Right answers", "Your answers"],
  mapKey: "Each number is the answer with G moved to that cell. * marks a difference.",
  letterKey: "E: crashed   T: no answer in time   N: not a number",
  compare: "See both maps in the search:",
  explain: "See the right search, step by step:",
  listed: "It is in the list of boards here:",
  input: "Input:",
  /** @type {(number: number, rows: string[]) => string} */
  largeBoard: (number, rows) =>
    `Board ${number} has ${rows.length} rows and ${rows[0].length} columns.`,
  /** @type {(from: Cell, way: Direction, goal: Cell, moves: number) => string} */
  stopsOn: (from, way, goal, moves) =>
    `From ${at(from)}, sliding ${way} stops at ${along(way, goal)}.\nThat takes ${moves === 1 ? "1 move" : `${moves} moves in all`}; your code says {}.`,
  /** @type {(from: Cell, way: Direction, goal: Cell) => string} */
  passesOver: (from, way, goal) =>
    `From ${at(from)}, sliding ${way} passes over ${along(way, goal)}.\nNo slide stops there, so the answer is -1; your code says {}.`,
  /** @param {Cell} goal */
  neverReaches: (goal) => `No slide reaches ${at(goal)}.\nThe answer is -1; your code says {}.`,

  /** @param {number} answer */
  crashes: (answer) => `The answer is ${answer}, but your code crashes:`,
  /** @type {(answer: number, seconds: number) => string} */
  timesOut: (answer, seconds) =>
    `The answer is ${answer}, but your code runs out of time (${seconds} s) or memory.`,
  /** @type {(trait: string, others: number) => string} */
  onlyWhen: (trait, others) =>
    `This happened only when ${trait},\nand on none of the ${others} other small boards.`,
  traits: {
    unsolvable: "the board has no solution",
    wide: "the board is wider than it is tall",
    tall: "the board is taller than it is wide",
    oblong: "the board is not square",
    blocked: "the board has a D",
  },
  /** @param {number} side */
  largerThan: (side) => `the board is larger than ${side} x ${side}`,
  /** @param {number} count */
  alwaysCrashes: (count) => `Your code crashes in the same way on all ${count} boards tried:`,
  /** @type {(count: number, seconds: number) => string} */
  alwaysTimesOut: (count, seconds) =>
    `Your code runs out of time (${seconds} s) or memory on all ${count} boards tried.`,
  /** @param {number} count */
  alwaysReturns: (count) => `Your code returns {} on all ${count} boards tried.`,
  neverArrives: "Check that the robot leaves R, and that it slides over G and R as well as '.'.",

  hints: {
    slow: "Is a cell searched many times? Use a queue, and mark each cell as you add it.",
    large: "The small boards were right. Look for a size or a key that only suits those.",
    long: "The short routes were right. Look for a limit on the moves, an 'infinity' below\n10000, or recursion. A search with a queue needs none of them.",
  },
  likely: "Likely mistake:",
  /** A title, then advice. @type {Record<string, string[]>} */
  mistakes: {
    topRightStart: fixedStart("top right, as in both samples"),
    topLeftStart: fixedStart("top left"),
    swappedCoordinates: [
      "Swapping the row and the column of R or G",
      "A position is stored as (x, y) but used as (y, x). Keep to one order.",
    ],
    walks: [
      "Moving one cell at a time",
      "A move goes on until a D or the edge. Loop, and queue only the last cell.",
    ],
    countsCells: [
      "Counting cells in place of moves",
      "A whole slide is one move. Add 1 after the sliding loop, not inside it.",
    ],
    stopsOnGoal: [
      "Stopping on the goal while passing it",
      "G does not stop the robot. Slide until a D or the edge, then test for G.",
    ],
    onlyDots: [
      "Sliding only over '.', so that the starting cell blocks",
      "Once the robot has left, R is floor. Test for 'not D', not for '.' or 'G'.",
    ],
    visitedBlocks: [
      "Treating visited cells as obstacles",
      "Only a D or the edge stops a slide. Look at visited once the slide has ended.",
    ],
    offByOne: [
      "Counting one move too many or too few",
      "The start is 0 moves, and the slide that ends on G counts.",
    ],
    countStuck: [
      "A count that does not grow from move to move",
      "Either the + 1 is lost, or one level's loop runs on into the cells it adds.",
    ],
    countsDirections: [
      "Raising the counter inside the direction loop",
      "All four slides from a cell cost the same. Queue count + 1; leave count alone.",
    ],
    sharedCounter: [
      "One counter for the whole search",
      "It also counts the other branches. Queue a move count with each position.",
    ],
    growingLevel: [
      "A level loop over a queue that is still growing",
      "Store the queue's size before the loop, and take just that many cells.",
    ],
    overwritten: [
      "Overwriting the distance of a cell that is already queued",
      "Its first distance is the shortest. Mark a cell as you queue it, not as you",
      "take it out, and never set its distance again.",
    ],
    depthFirst: [
      "Keeping the first route found, as a depth-first search does",
      "It need not be the shortest. Take cells in the order that they were queued.",
    ],
    neverReturns: [
      "Not returning to the current cell before the next direction",
      "Copy the current cell afresh inside the direction loop.",
    ],
    marksPassed: [
      "Marking passed cells as visited",
      "The robot may later stop on such a cell. Mark only where a slide ends.",
    ],
    sharedRows: [
      "One visited mark for a whole column",
      "[[0] * m] * n and Array(n).fill([]) repeat one shared row. Make each row anew.",
    ],
    noVerticalMoves: [
      "Losing every move up or down",
      "Check that the directions have them, and that the rows of visited are not one",
      "shared list, as [[0] * m] * n and Array(n).fill([]) make them.",
    ],
    wrongKeySize: [
      "Making a cell's key with the wrong size",
      "Two cells get one key unless the board is square. Use row * columns + column.",
    ],
    joinedDigits: [
      "Joining a cell's row and column with no separator",
      "As text, (1, 11) and (11, 1) are both 111. Put a comma between them.",
    ],
    noMinusOne: [
      "Not returning -1 when there is no solution",
      "If the search ends without stopping on G, return -1.",
    ],
    up: missing("up"),
    down: missing("down"),
    left: missing("left"),
    right: missing("right"),
    swappedSizes: [
      "Mixing up the numbers of rows and columns",
      "The length of board counts rows, and that of board[0] counts columns.",
      "Check the bounds test, each loop and each array's size.",
    ],
    edge: [
      "A wrong bound at the edge of the board",
      "On a board framed with D, your code was right. An index runs from 0",
      "to size - 1: test all four bounds, and before reading the cell.",
    ],
    neverMarks: [
      "Not remembering visited cells",
      "Mark each cell as you queue it, and never queue it again.",
    ],
    onlyTurns: [
      "Ruling out the way back, but not remembering visited cells",
      "Turning at every move still goes round in circles. Queue each cell only once.",
    ],
  },
};

export const en = {
  intro:
    "Passing the samples of Programmers problem 169199, but failing hidden tests? The checker tries your code on ever harder boards, and shows the first step that it gets wrong. It runs on your computer: this page never sees your code.",
  language: "Language",
  otherLanguage: "Another language",
  noChecker:
    "There is no checker for other languages, such as Swift. Use the boards below as test cases, from the top: the first that fails shows where to look.",
  save: "Save your solution, unchanged, as",
  beside: "Put the checker in the same folder.",
  download: (/** @type {string} */ file) => `Download ${file}`,
  copyChecker: "Copy its code",
  run: (/** @type {string} */ needs) => `Run this in that folder (needs ${needs}).`,
  copyCommand: "Copy command",
  again: "Fix what it finds, and run it again for the next finding.",
  dropped: (/** @type {string} */ file) =>
    `This page does not read or run ${file}. Keep the file on your computer, and follow the steps below.`,
  boards: (/** @type {number} */ count) => `${count} boards to use as test cases`,
  judge: "To test on the judge instead, paste a board and its answer into “Add test case” there.",
  board: (/** @type {number} */ number, /** @type {string[]} */ rows) =>
    `Board ${number} (${rows.length} x ${rows[0].length})`,
  answer: "Answer",
  copy: "Copy",
  explain: "Explain",
  copied: "Copied",
  notCopied: "The browser did not allow copying. Download the file, or select the text.",
  loading: "Solving the boards…",
  failed: "The boards could not be solved. Reload the page to try again.",
  report,
};
