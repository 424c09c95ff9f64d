// What the screens share, in English. Its shape is the type that every other language must match.

import { en as play } from "../../js/play/words/en.js";

export const en = {
  ...play,
  title: "Ricochet Robot",
  screensLabel: "Screens",
  puzzle: "Puzzle",
  modes: {
    solve: "Solve",
    edit: "Edit",
    play: "Play",
    explain: "Explain",
    table: "Board game",
    check: "Check my solution",
  },
  preferences: "Language and theme",
  otherLanguage: "한국어",
  darkTheme: "Dark theme",
  close: "Close",
  dismiss: "Dismiss",
  unexpected: "Something went wrong. Try again, or reload the page.",
  loading: "Loading the solver…",
  oldBrowser:
    "This browser is too old for the page. It needs Safari 17, Firefox 125, or Chrome or Edge 114, or later.",
  unsupported:
    "The solver did not start. Reload the page to try again: your work is kept. The solver needs WebAssembly with SIMD, and module workers, so if this stays, try a current Chrome, Edge, Firefox or Safari, and check that WebAssembly is not switched off.",
  solution: "Solution",
  keyboard: "Keyboard",
  copied: "Copied.",
  copyByHand: "The browser would not copy it. Copy the selected text yourself.",
};
