// The English words of the panel and of the checkers.

/** @typedef {typeof en} Words */

/** @param {string} lines @param {string} bound */
const edge = (lines, bound) => [
  `Never entering the ${lines}`,
  `The bounds test is off by one. ${bound}`,
];
const LOW = "Index 0 is on the board, so test with >= 0, not > 0.";
const HIGH = "Index size - 1 is on the board, so test with < size, not < size - 1.";

/** @param {string} way */
const missing = (way) => [
  `Never moving ${way}`,
  "Check that the direction arrays hold four different steps, and that the loop runs over all four.",
];

export const en = {
  intro:
    "Passing the samples of Programmers problem 169199, but failing hidden tests? The checker finds a board that your code gets wrong, and names the likely mistake. It runs on your computer: this page never sees your code.",
  language: "Language",
  save: "Save your solution, unchanged, as",
  beside: "Put the checker in the same folder.",
  download: (/** @type {string} */ file) => `Download ${file}`,
  copyChecker: "Copy its code",
  run: (/** @type {string} */ needs) => `Run this in that folder (needs ${needs}).`,
  copyCommand: "Copy command",
  boards: (/** @type {number} */ count) => `The ${count} boards and their answers`,
  judge: "To test on the judge instead, paste a board and its answer into “Add test case” there.",
  board: (/** @type {number} */ number, /** @type {string[]} */ rows) =>
    `Board ${number} (${rows.length} x ${rows[0].length})`,
  answer: "Answer",
  catches: "Catches",
  copy: "Copy",
  explain: "Explain",
  copied: "Copied",
  notCopied: "The browser did not allow copying. Download the file, or select the text.",
  loading: "Solving the boards…",
  failed: "The boards could not be solved. Reload the page to try again.",

  limit: (/** @type {number} */ seconds) => `no answer (over ${seconds} seconds, or out of memory)`,
  report: {
    passed: "ok",
    expected: "expected ",
    actual: ", got ",
    error: "an error",
    exited: "The program crashed or exited before solution returned.",
    stopped: "Two boards gave no answer, so the rest were not tried.",
    unreadable: "Your solution is missing from this folder, or does not compile.",
    explain: "See the right search, step by step:",
    likely: "Likely mistake:",
    unknown:
      "No known mistake fits these answers. There may be more than one.\nTrace the first board above by hand, and compare your search with the link's.",
    allPassed: "Your solution passed every board.",
  },

  /** A title, then advice. @type {Record<string, string[]>} */
  mistakes: {
    "stops-on-goal": [
      "Stopping on the goal while passing it",
      "G does not stop the robot. Slide until a D or the edge, and only then test for G.",
    ],
    walks: [
      "Moving one cell at a time",
      "A move goes on until a D or the edge. Repeat the step in a loop, and queue only the last cell.",
    ],
    "counts-cells": [
      "Counting cells in place of moves",
      "A whole slide is one move, however long. Add 1 after the sliding loop, not inside it.",
    ],
    "counts-dequeued": [
      "Counting dequeued positions in place of moves",
      "One shared counter also counts the other branches. Keep a move count with each queued position.",
    ],
    "count-off-by-one": [
      "Counting one move too many or too few",
      "The start is 0 moves, and the slide that ends on G counts. Check the first value and the one returned.",
    ],
    "never-returns": [
      "Not returning to the current cell before the next direction",
      "Each slide starts where the last one ended. Copy the current cell afresh inside the direction loop.",
    ],
    "visited-blocks": [
      "Treating visited cells as obstacles",
      "Only a D or the edge stops a slide. Look at visited after the slide has ended, not during it.",
    ],
    "marks-passed": [
      "Marking passed cells as visited",
      "The robot may later stop on a cell that it has slid over, such as G. Mark only the cell where a slide ends.",
    ],
    "start-blocks": [
      "Treating the starting cell as an obstacle",
      "Once the robot has left, R is floor. Test for 'not D', rather than for '.' or 'G'.",
    ],
    "swapped-sizes": [
      "Mixing up the numbers of rows and columns",
      "Only square boards work. The length of board counts rows, and that of board[0] counts columns: check the bounds test and each array's size.",
    ],
    "swapped-coordinates": [
      "Swapping the row and the column of R or G",
      "A position is stored as (x, y) but used as (y, x). Keep to one order: board[row][column].",
    ],
    "edge-top": edge("top row", LOW),
    "edge-bottom": edge("bottom row", HIGH),
    "edge-left": edge("left column", LOW),
    "edge-right": edge("right column", HIGH),
    "edge-top-left": edge("top row or the left column", LOW),
    "edge-bottom-right": edge("bottom row or the right column", HIGH),
    "past-edge": [
      "Sliding past the edge",
      "An index runs from 0 to size - 1. Test all four bounds before reading a cell, with < size, not <= size.",
    ],
    "missing-up": missing("up"),
    "missing-down": missing("down"),
    "missing-left": missing("left"),
    "missing-right": missing("right"),
    "joined-digits": [
      "Giving two cells the same visited key",
      "Joined as text, (1, 11) and (11, 1) are both 111. Put a separator between them, or use a 2D array.",
    ],
    "depth-first": [
      "Searching depth first",
      "The first route that recursion or a stack finds to a cell need not be the shortest. Use a queue, and take from its front.",
    ],
    exponential: [
      "Trying too many routes",
      "The answers are right until the board is large. Recursion over routes takes too long or goes too deep: search breadth first, visiting each cell once.",
    ],
    "never-marks": [
      "Never marking cells as visited",
      "With no solution, the search circles for ever. Mark each cell as you queue it, and never queue it again.",
    ],
    "depth-cap": [
      "Giving up after a fixed number of moves",
      "A solution can take over 1000 moves. Search until the queue is empty, and make 'infinity' larger than 10000.",
    ],
    "no-minus-one": [
      "Not returning -1 when there is no solution",
      "If the search ends without stopping on G, return -1, not 0 or the answer's first value.",
    ],
  },
};
