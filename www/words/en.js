// The page in English. Its shape is the type that every other language must match.

/** @import { Cell, Direction, Move, Progress, Robot } from "ricochet-robot" */
/** @import { Grid } from "../board/grid.js" */
/** @import { Size } from "../canvas/camera.js" */
import { listRobots } from "../board/grid.js";
import { problemInEnglish } from "./problems.js";

const rounded = new Intl.NumberFormat("en", { notation: "compact", compactDisplay: "long" });
const SIDES = { up: "above", down: "below", left: "on the left", right: "on the right" };
/** @type {Record<string, string>} */
const CONTENTS = { ".": "floor", D: "block", G: "goal" };

/** @type {(n: number, noun: string) => string} */
const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
/** @type {(cell: Cell) => string} */
const cell = ({ row, col }) => `row ${row + 1}, column ${col + 1}`;
/** @type {(robot: string) => string} */
const robotName = (robot) => (robot === "R" ? "robot R" : `helper ${robot}`);
/** @type {(text: string) => string} */
const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

export const en = {
  title: "Ricochet Robot",
  modesLabel: "Modes",
  modes: {
    solve: "Solve",
    edit: "Edit",
    play: "Play",
    explain: "Explain",
    check: "Check my solution",
  },
  otherLanguage: "한국어",
  darkTheme: "Dark theme",
  close: "Close",
  dismiss: "Dismiss",
  cancel: "Cancel",
  undo: "Undo",
  redo: "Redo",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit to view",
  unexpected: "Something went wrong. Try again, or reload the page.",
  unsupported:
    "This browser cannot run the solver, which needs WebAssembly with SIMD, and module workers. Try a current Chrome, Edge, Firefox or Safari, and check that WebAssembly is not switched off.",

  robotName,
  /** @type {(cell: Cell) => string} */
  shortCell: ({ row, col }) => `row ${row + 1}, col ${col + 1}`,
  directions: { up: "Up", down: "Down", left: "Left", right: "Right" },
  /** @type {(grid: Grid) => string} */
  describeBoard: ({ height, width, goal, robots }) =>
    [
      `A grid of ${height} by ${width} cells`,
      `the goal is at ${cell(goal)}`,
      ...listRobots(robots).map(([robot, at]) => `${robotName(robot)} starts at ${cell(at)}`),
    ]
      .map(sentence)
      .join(" "),
  /** @type {(at: Cell, content: string, walls: Direction[]) => string} */
  describeCell: (at, content, walls) =>
    sentence(
      `${cell(at)}: ${CONTENTS[content] ?? robotName(content)}${walls.map((side) => `, wall ${SIDES[side]}`).join("")}`,
    ),
  /** @type {(number: number, move: Move) => string} */
  numberedMove: (number, { robot, direction, to }) =>
    `Move ${number}: ${robotName(robot)} ${direction} to ${cell(to)}.`,
  atStart: "Back at the start.",

  /** @type {(n: number) => string} */
  moves: (n) => count(n, "move"),
  shortest: "The shortest way to bring R to rest on the goal.",
  startsOnGoal: "R starts on the goal.",
  noSolution: "No solution",
  noSolutionDetail: "No sequence of moves brings R to rest on the goal.",
  searching: "Searching…",
  /** @type {(progress: Progress) => string} */
  progress: ({ atLeast, positions }) =>
    `No solution under ${count(atLeast, "move")}, ${rounded.format(positions)} positions`,
  stopped: { cancelled: "Search cancelled", memory: "Out of memory", failed: "The search failed" },
  /** @type {(atLeast: number) => string} */
  provenSoFar: (atLeast) =>
    atLeast > 1 ? `No solution has fewer than ${atLeast} moves.` : "The answer is not known.",
  searchAgain: "Search again",
  solution: "Solution",
  /** @type {(first: number, last: number) => string} */
  movesShown: (first, last) => `Moves ${first} to ${last}. The slider reaches the rest.`,
  animate: "Run",
  pause: "Pause",
  step: "Step",
  firstStep: "Back to the start",
  previousStep: "Previous step",
  nextStep: "Next step",

  board: "Board",
  clearText: "Clear",
  openFile: "Open file",
  textPlaceholder: "Paste a board, or drop a file",
  notation: "Paste rows, code or spreadsheet cells.",
  cellNames: { ".": "floor", D: "block", R: "robot", G: "goal", "1–9": "helpers" },
  /** @type {(length: number) => string} */
  textHeld: (length) =>
    `${count(length, "character")}:\ntoo many to show here.\nPaste or type to replace them.`,
  reading: "Reading…",
  notABoard: "Not a board yet",
  lastGoodBoard: "The last good board is still shown.",
  problem: problemInEnglish,
  /** @type {(n: number) => string} */
  severalBoards: (n) => `The text holds ${count(n, "board")}. Choose one:`,
  /** @type {(number: number, size: Size) => string} */
  choice: (number, { height, width }) => `No. ${number} (${height} × ${width})`,
  /** @type {(name: string) => string} */
  fileTooLarge: (name) => `“${name}” is too large. The limit is 100 million characters.`,
  /** @type {(name: string) => string} */
  fileUnreadable: (name) => `“${name}” could not be read.`,

  goalStops: "The goal stops R",
  /** @type {(goalStops: boolean) => string} */
  rules: (goalStops) =>
    `A robot slides until the edge, a block, a wall or a robot stops it. ${goalStops ? "R also stops on entering the goal." : "R must come to rest on the goal."} The board game’s must-turn rule is not applied.`,
  keyboard: "Keyboard",
  keys: {
    timeline: [
      ["← →", "Step"],
      ["Space", "Run or pause"],
      ["Home End", "First or last step"],
    ],
    edit: [
      ["← ↑ ↓ →", "Move the cursor"],
      ["Space", "Block"],
      ["W A S D", "Wall on that side"],
      ["R G 1–9", "Put that piece here"],
      ["Delete", "Remove a helper or block"],
      ["Ctrl+Z Ctrl+Y", "Undo, redo"],
    ],
    play: [
      ["← ↑ ↓ →", "Slide"],
      ["W A S D", "Slide"],
      ["R 1–9", "Choose a robot"],
      ["Z", "Undo"],
      ["Home", "Restart"],
      ["H", "Hint"],
    ],
    view: [
      ["+ − 0", "Zoom in, out, fit"],
      ["Shift+arrows", "Pan"],
    ],
  },

  layout: "Layout",
  tool: "Tool",
  tools: { draw: "Draw", walls: "Walls", pan: "Pan" },
  toolHelp: {
    draw: "Click or drag to paint and erase blocks, or click between cells for a wall. Drag the robots and the goal.",
    walls: "Click near a line to add or remove a wall, or drag along it.",
    pan: "Zoom in, then drag to move the view.",
  },
  rows: "Rows",
  columns: "Columns",
  addHelper: "Add helper",
  makeR: "Make R",
  /** @type {(helper: Robot) => string} */
  removeHelper: (helper) => `Remove helper ${helper}`,
  clearBoard: "Clear obstacles",
  noRoomForHelper: "A helper needs a free cell, on a board of at most 65,536 cells (256 × 256).",
  badSize:
    "That size won’t do. A board needs a cell for each piece, and has at most 4096 × 4096 cells, or 256 × 256 with helpers.",

  controls: "Controls",
  playHelp:
    "Slide with the arrow keys, WASD or a swipe. Tap a robot, or press its label, to choose it.",
  playGoal: "Bring R to rest on the goal in the fewest moves.",
  yourMoves: "Your moves",
  restart: "Restart",
  hint: "Hint",
  nextHint: "Next hint",
  /** @type {(n: number) => string} */
  playedMoves: (n) => (n === 0 ? "Your move" : `${count(n, "move")} so far`),
  /** @type {(n: number) => string} */
  won: (n) => `Solved in ${count(n, "move")}`,
  perfect: "Perfect: that is the fewest possible.",
  /** @type {(fewest: number, played: number) => string} */
  couldBeFewer: (fewest, played) => `The fewest is ${fewest}. Can you save ${played - fewest}?`,
  deadEnd: "The goal can no longer be reached. Undo or restart.",
  unwinnable: "The goal cannot be reached on this board.",
  /** @type {(n: number) => string} */
  movesLeft: (n) => `${count(n, "move")} left.`,
  /** @type {(robot: Robot) => string} */
  hintRobot: (robot) => `Move ${robotName(robot)}.`,
  /** @type {(move: Move) => string} */
  hintMove: ({ robot, direction }) => `Move ${robotName(robot)} ${direction}.`,
  /** @type {(robot: Robot, direction: Direction) => string} */
  cannotMove: (robot, direction) => sentence(`${robotName(robot)} cannot move ${direction}`),
  /** @type {(move: Move) => string} */
  tookBack: ({ robot, from }) => sentence(`${robotName(robot)} is back at ${cell(from)}`),
  /** @type {(robot: Robot) => string} */
  selected: (robot) => sentence(`${robotName(robot)} chosen`),

  breadthFirst: "Breadth-first search",
  verdict: {
    solvable: "A number is the fewest moves to rest on its cell.",
    "passes-over": "R crosses the goal but cannot stop on it.",
    "never-reaches": "R never gets to the goal, not even in passing.",
  },
  goalNote: { "passes-over": "Crosses, but cannot stop", "never-reaches": "Never gets here" },
  helpersStandStill: "The helpers stand still here.",
  notAlone: "R can’t do it alone",
  /** @type {(n: number) => string} */
  movesAlone: (n) => `${count(n, "move")} for R alone`,
  searchStarts: "The queue starts with R’s own cell, at distance 0.",
  /** @type {(from: Cell, distance: number, added: number, findsGoal: boolean) => string} */
  searchStep: (from, distance, added, findsGoal) =>
    `Take ${cell(from)} (distance ${distance}) from the queue. ${
      added === 0
        ? "It leads nowhere new."
        : `Sliding from it adds ${count(added, "new cell")} at distance ${distance + 1}${findsGoal ? ", and finds the goal" : ""}.`
    }`,
  /** @type {(cells: number) => string} */
  searchEnds: (cells) =>
    `The queue is empty: R can rest on ${count(cells, "cell")}. Run or step back to watch the search.`,
  /** @type {(length: number) => string} */
  queue: (length) => `Queue (${length})`,
  /** @type {(n: number) => string} */
  more: (n) => `and ${n} more`,
  zoomForNumbers: "Zoom in to see the numbers.",
  legendTitle: "Key",
  legend: {
    rested: "R rests here after this many moves",
    queued: "Found, and waiting in the queue",
    passed: "Only ever passed over",
    seen: "A slide to a cell found before",
  },

  share: "Share",
  link: "Link",
  copyLink: "Copy link",
  opensInPlay: "Open in Play, with the solution hidden",
  copyText: "Copy as text",
  copyJson: "Copy as JSON",
  savePng: "Save PNG",
  copied: "Copied.",
  textToCopy: "Text to copy",
  copyByHand: "The browser would not copy it. Copy the selected text yourself.",
  /** @type {(length: number) => string} */
  longLink: (length) => `A link of ${count(length, "character")}`,
  tooLargeForLink: "This board is too large for a link. Copy it as text to keep it.",
  notSaved: "The browser would not save this work, so a reload may lose some of it.",
  badLink: {
    damaged: "This link is damaged, perhaps cut short when it was copied. Ask for it again.",
    oversized: "This link holds a board that is too large to open.",
    newer:
      "This link was made by a newer version of the page. Reload, or open it where it was made.",
  },

  newPuzzle: "New puzzle",
  fewestMoves: "Moves",
  helpers: "Helpers",
  style: "Style",
  styles: { blocks: "Blocks", walls: "Walls" },
  generate: "Generate",
  generating: "Looking for a puzzle…",
  notGenerated: "No such puzzle was found. Try fewer moves or a larger board.",
  examplesTitle: "Examples",
  examples: {
    first: ["The classic", "Programmers 169199, sample 1"],
    unsolvable: ["So near", "Programmers 169199, sample 2"],
    ice: ["Ice cave", "12 × 12, where the goal stops R"],
    helper: ["A helping hand", "6 × 6, with a helper to lean on"],
    game: ["The board game", "16 × 16, walls and four robots"],
  },
};
