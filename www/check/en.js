// The English words of the screen. Those of a report are in report/.

import { en as report } from "./report/en.js";

/** @typedef {typeof en} Words */

export const en = {
  intro:
    "Passing the samples of Programmers problem 169199, but failing hidden tests? Paste your code to see the simplest board that it fails on, and what it does there. This page sends your code nowhere.",
  code: "Your solution",
  paste: "Paste it here, in Java, Python, C++, JavaScript, Kotlin or C#.",
  language: "Language",
  otherLanguage: "Another language",
  noChecker:
    "There is no checker for other languages, such as Swift. Use the boards below as test cases, from the top: the first that fails shows where to look.",

  run: "Check",
  stop: "Stop",
  running: "Checking…",
  loadingPython: "Loading Python…",
  pythonSize: "The first check downloads Python (6 MB).",
  troubles: {
    noPython: "Python could not be loaded. Check your connection, and try again.",
    noWorker: "The check could not start. Reload the page, and try again.",
    noBoards: "The boards could not be solved. Reload the page to try again.",
    noSolution: "That file has no solution function, so it was not opened.",
  },

  finding: "Finding",
  findingReady: "The finding is below.",
  rungs: "Boards passed",
  stale: "Your code has changed since this finding.",
  picture: (/** @type {string[]} */ rows) =>
    `A board of ${rows.length} rows and ${rows[0].length} columns`,
  tooDeep:
    "The recursion went deeper than Python can in a browser. If it is meant to go hundreds of calls deep, use the checker for your computer.",
  outOfTime:
    "The check used up its time, so some boards were not tried. The checker for your computer waits longer.",

  probe: {
    why: (/** @type {string} */ name) =>
      `${name} cannot run in this page, so a short probe runs the boards in the judge's editor.`,
    copy: "Copy code with probe",
    show: "Show the code with its probe",
    needs: "The probe needs code with the judge's signature:",
    run: "Paste it over your code in the judge's editor, and press Run (코드 실행), not Submit. The samples will fail: the probe runs in their place.",
    paste: "Paste everything that the judge shows here.",
    remove: "Take the probe out before you submit.",
    changed: "If you have changed your code there, paste it above first: that removes the probe.",
    copyOwn: "Copy code without probe",
    comment: "before you submit, delete this block and its call in solution",
    smallOnly:
      "The probe runs only small boards. For the large ones, run the checker on your computer, or use the last boards of the list below as test cases.",
    stoppedAt: (/** @type {string} */ board) =>
      `The output ends early, so this uses the part that is there. Either it was cut short, or your code ended the program on ${board}.`,
    problems: {
      empty:
        "This text has no outcomes from the probe, whose lines begin with #. If the judge shows a compile error, fix that in your code above, and copy it again.",
      stale: "This output is from an older probe. Copy the code again, and run that.",
      shared:
        "The probe could not reset your code's globals between boards, so its answers could mislead. Run the checker on your computer, or use the boards below as test cases.",
    },
  },

  download: {
    title: "Run the checker on your computer",
    why: "It tries every board with your own compiler, and shows the line of a crash.",
    save: "Save your solution, unchanged, as",
    beside: "Put the checker in the same folder.",
    download: (/** @type {string} */ file) => `Download ${file}`,
    copyChecker: "Copy its code",
    run: (/** @type {string} */ needs) => `Run this in that folder (needs ${needs}).`,
    copyCommand: "Copy command",
  },

  boards: (/** @type {number} */ count) => `${count} boards to use as test cases`,
  judge: "Paste a board and its answer into “Add test case” on the judge.",
  board: (/** @type {number} */ number, /** @type {string[]} */ rows) =>
    `Board ${number} (${rows.length} x ${rows[0].length})`,
  answer: "Answer",
  copy: "Copy",
  explain: "Explain",
  copied: "Copied",
  notCopied: "The browser did not allow copying. Select the text, and copy that.",
  report,
};
