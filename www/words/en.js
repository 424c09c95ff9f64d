// The page in English. Its shape is the type that every other language must match.

/** @import { Cell, Color, Deflector, Direction, Move, Progress, Robot, Rules } from "ricochet-robot" */
/** @import { Grid } from "../board/grid.js" */
/** @import { Size } from "../canvas/camera.js" */
import { listRobots } from "../board/grid.js";
import { problemInEnglish } from "../puzzle/entry/problems.js";

const rounded = new Intl.NumberFormat("en", { notation: "compact", compactDisplay: "long" });
const SIDES = { up: "above", down: "below", left: "on the left", right: "on the right" };
const COLORS = { red: "Red", green: "Green", blue: "Blue", yellow: "Yellow", silver: "Silver" };
const DIRECTIONS = { up: "Up", down: "Down", left: "Left", right: "Right" };
const RULES = { goalStops: "Goal stops", mustTurn: "Must turn", anyRobot: "Any robot" };

/**
 * A robot is named by its label, or by its color.
 * @typedef {(robot: string) => string} AboutRobot
 * @typedef {{ piece?: string, ground?: "block" | "land" | "hole" | Omit<Deflector, keyof Cell> }} Content
 */

/** @type {(n: number, noun: string) => string} */
const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
/** @type {(cell: Cell) => string} */
const cell = ({ row, col }) => `row ${row + 1}, column ${col + 1}`;
/** @type {AboutRobot} */
const robotName = (robot) => {
  if (robot in COLORS) return `the ${robot} robot`;
  return robot === "R" ? "robot R" : `helper ${robot}`;
};
/**
 * Who may take the goal, which may also be "any".
 * @type {AboutRobot}
 */
const taker = (robot) => ({ any: "any robot", R: "R" })[robot] ?? robotName(robot);
/** @param {Content} content */
function contents({ piece, ground }) {
  const floor =
    typeof ground === "object"
      ? `${ground.color ?? "plain"} deflector, ${ground.slant === "/" ? "rising" : "falling"}`
      : ground;
  if (!piece) return floor ?? "floor";
  return `${piece === "G" ? "goal" : robotName(piece)}${floor ? ` on ${floor}` : ""}`;
}
/** @type {(text: string) => string} */
const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

export const en = {
  title: "Ricochet Robot",
  screensLabel: "Screens",
  puzzle: "Puzzle",
  modesLabel: "Modes",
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
  cancel: "Cancel",
  undo: "Undo",
  redo: "Redo",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit to view",
  unexpected: "Something went wrong. Try again, or reload the page.",
  unsupported:
    "The solver did not start. Reload the page to try again: your work is kept. The solver needs WebAssembly with SIMD, and module workers, so if this stays, try a current Chrome, Edge, Firefox or Safari, and check that WebAssembly is not switched off.",

  robotName,
  /** @type {(cell: Cell) => string} */
  shortCell: ({ row, col }) => `row ${row + 1}, col ${col + 1}`,
  directions: DIRECTIONS,
  colors: { none: "No color", ...COLORS },
  /** @type {(direction: Direction, color?: Color) => string} */
  shortMove: (direction, color) =>
    color ? `${COLORS[color]} ${direction}` : DIRECTIONS[direction],
  /** @type {(grid: Grid, nameOf: (robot: Robot) => string) => string} */
  describeBoard: ({ height, width, goal, robots }, nameOf) =>
    [
      `A grid of ${height} by ${width} cells`,
      `the goal is at ${cell(goal)}`,
      ...listRobots(robots).map(
        ([robot, at]) => `${robotName(nameOf(robot))} starts at ${cell(at)}`,
      ),
    ]
      .map(sentence)
      .join(" "),
  /** @type {(at: Cell, content: Content, walls: Direction[]) => string} */
  describeCell: (at, content, walls) =>
    sentence(
      `${cell(at)}: ${contents(content)}${walls.map((side) => `, wall ${SIDES[side]}`).join("")}`,
    ),
  /** @type {(number: number, robot: string, move: Move) => string} */
  numberedMove: (number, robot, { direction, to }) =>
    `Move ${number}: ${robotName(robot)} ${direction} to ${cell(to)}.`,
  atStart: "Back at the start.",

  /** @type {(n: number) => string} */
  moves: (n) => count(n, "move"),
  /** @type {AboutRobot} */
  shortest: (robot) => `The shortest way to bring ${taker(robot)} to rest on the goal.`,
  /** @type {AboutRobot} */
  startsOnGoal: (robot) =>
    sentence(`${robot === "any" ? "a robot" : taker(robot)} starts on the goal`),
  /** @type {(atLeast: number) => string} */
  perhapsNotFewest: (atLeast) =>
    `Perhaps not the fewest${atLeast > 1 ? `: at least ${atLeast}` : ""}.`,
  noSolution: "No solution",
  judged: "The number that a judge expects when there is no solution",
  /** @type {AboutRobot} */
  noSolutionDetail: (robot) => `No sequence of moves brings ${taker(robot)} to rest on the goal.`,
  /** @type {(n: number) => string} */
  ifGoalStops: (n) =>
    `The goal can only be crossed. If it stopped the robot, the answer would be ${count(n, "move")}.`,
  searching: "Searching…",
  /** @type {(progress: Progress) => string} */
  progress: ({ atLeast, positions }) =>
    `No solution under ${count(atLeast, "move")}, ${rounded.format(positions)} positions`,
  /** @type {(positions: number) => string} */
  stillSearching: (positions) => `Searching: ${rounded.format(positions)} positions`,
  stopped: { cancelled: "Search cancelled", memory: "Out of memory", failed: "The search failed" },
  /** @type {(atLeast: number) => string} */
  provenSoFar: (atLeast) =>
    atLeast > 1 ? `No solution has fewer than ${atLeast} moves.` : "The answer is not known.",
  searchAgain: "Search again",
  solverFailed: "Solver not loaded",
  solverFailedDetail: "Check your connection.",
  tryAgain: "Try again",
  solution: "Solution",
  otherSolutions: {
    unasked: "Find others",
    searching: "Searching… Cancel",
    failed: "Too hard to list. Retry",
  },
  /** @type {(number: number, total: number, mayBeMore: boolean) => string} */
  solutionOf: (number, total, mayBeMore) =>
    total === 1 ? "The only shortest one" : `${number} of ${total}${mayBeMore ? " or more" : ""}`,
  previousSolution: "Previous solution",
  nextSolution: "Next solution",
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
  staleBoard: "The text is not a board yet, so this is the last good one.",
  showText: "Show the text",
  problem: problemInEnglish,
  otherCharacters: "Other characters",
  otherCharactersDetail: "Is this what they mean? Accept the guess to read the maze.",
  space: "space",
  /** @type {(character: string) => string} */
  meaningOf: (character) => `Meaning of ${character}`,
  meanings: {
    ".": "Floor",
    D: "Block",
    R: "Robot",
    G: "Goal",
    land: "Land",
    hole: "Hole",
    helper: "Helper",
  },
  legendNeedsPieces: "Choose one robot and one goal, each a character that occurs once.",
  acceptLegend: "Accept",
  /** @type {(n: number) => string} */
  severalBoards: (n) => `The text holds ${count(n, "board")}. Choose one:`,
  /** @type {(number: number, size: Size) => string} */
  choice: (number, { height, width }) => `No. ${number} (${height} × ${width})`,
  /** @type {(name: string) => string} */
  fileTooLarge: (name) => `“${name}” is too large. The limit is 100 million characters.`,
  /** @type {(name: string) => string} */
  fileUnreadable: (name) => `“${name}” could not be read.`,
  /** @type {(name: string) => string} */
  fileNotText: (name) => `“${name}” is not a text file. A board is read from its text or its link.`,

  ruleNames: RULES,
  ruleSwitches: {
    goalStops: "The goal stops R",
    mustTurn: "Must turn",
    anyRobot: "Any robot may finish",
  },
  /** @type {(on: (keyof Rules)[]) => string} */
  rules: (on) =>
    [
      "A robot slides until the edge, a block, a wall or a robot stops it.",
      on.includes("anyRobot") ? "Any robot" : "R",
      on.includes("goalStops")
        ? "also stops on entering the goal."
        : `${on.includes("anyRobot") ? "may" : "must"} come to rest on the goal.`,
      on.includes("mustTurn")
        ? "It must have moved both ways, across and up or down, and no robot may go straight back."
        : "The board game’s must-turn rule is not applied.",
    ].join(" "),
  keyboard: "Keyboard",
  keys: {
    timeline: [
      ["← →", "Step"],
      ["Space", "Run or pause"],
      ["Home End", "First or last step"],
    ],
    edit: [
      ["← ↑ ↓ →", "Move the cursor"],
      ["Space", "Paint or erase"],
      ["W A S D", "Wall on that side"],
      ["R G 1–9", "Put that piece here"],
      ["Delete", "Remove what is there"],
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
    draw: "Click or drag to paint and erase, or click between cells for a wall. Drag the robots and the goal.",
    walls: "Click near a line to add or remove a wall, or drag along it.",
    pan: "Zoom in, then drag to move the view.",
  },
  toolHelpByTouch: {
    draw: "Tap to paint and erase, or hold and drag. Drag the robots and the goal. For a wall, choose Walls.",
    walls: "Tap near a line to add or remove a wall, or trace along the lines.",
    pan: "Pinch to zoom in, then drag to move the view.",
  },
  brush: "Draw paints",
  brushes: {
    block: "Blocks",
    land: "Land, which stops",
    hole: "Holes",
    "/": "Deflectors ╱",
    "\\": "Deflectors ╲",
  },
  brushColor: "Color that passes",
  /** @type {(robot: Robot) => string} */
  colorOf: (robot) => `Color of ${robotName(robot)}`,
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
    "Slide with the arrow keys, WASD or a drag. Click a robot, or press its label, to choose it.",
  playHelpByTouch: "Swipe a robot, or choose it and use the arrows.",
  /** @type {AboutRobot} */
  playGoal: (robot) => `Bring ${taker(robot)} to rest on the goal in the fewest moves.`,
  yourMoves: "Your moves",
  restart: "Restart",
  hint: "Hint",
  nextHint: "Next hint",
  nextPuzzle: "Next puzzle",
  /** @type {(n: number) => string} */
  playedMoves: (n) => (n === 0 ? "Your move" : `${count(n, "move")} so far`),
  /** @type {(n: number) => string} */
  won: (n) => `Solved in ${count(n, "move")}`,
  perfect: "Perfect: that is the fewest possible.",
  /** @type {(fewest: number, played: number) => string} */
  couldBeFewer: (fewest, played) => `The fewest is ${fewest}. Can you save ${played - fewest}?`,
  /** @type {(n: number) => string} */
  canBeDoneIn: (n) => `It can be done in ${n}, and perhaps in fewer.`,
  fewestUnknown: "The fewest is not known yet.",
  notFromHere: "The goal cannot be reached from here.",
  deadEnd: "The goal can no longer be reached. Undo or restart.",
  unwinnable: "The goal cannot be reached on this board.",
  /** @type {(n: number) => string} */
  movesLeft: (n) => `${count(n, "move")} left.`,
  /** @type {(n: number) => string} */
  movesLeftAtMost: (n) => `At most ${count(n, "move")} left.`,
  /** @type {AboutRobot} */
  hintRobot: (robot) => `Move ${robotName(robot)}.`,
  /** @type {(robot: string, direction: Direction) => string} */
  hintMove: (robot, direction) => `Move ${robotName(robot)} ${direction}.`,
  /** @type {(robot: string, direction: Direction) => string} */
  cannotMove: (robot, direction) => sentence(`${robotName(robot)} cannot move ${direction}`),
  /** @type {Record<string, AboutRobot | undefined>} */
  refusals: {
    hole: (robot) => `Not allowed: ${robotName(robot)} would fall into a hole.`,
    deflector: (robot) => `Not allowed: ${robotName(robot)} would stop on a deflector.`,
    endless: (robot) => `Not allowed: ${robotName(robot)} would go round for ever.`,
    "not-turned": (robot) => `Not allowed: ${robotName(robot)} must turn before it takes the goal.`,
    "straight-back": (robot) => `Not allowed: ${robotName(robot)} may not go straight back.`,
  },
  /** @type {(robot: string, at: Cell) => string} */
  tookBack: (robot, at) => sentence(`${robotName(robot)} is back at ${cell(at)}`),
  /** @type {AboutRobot} */
  selected: (robot) => sentence(`${robotName(robot)} chosen`),

  breadthFirst: "Breadth-first search",
  verdict: {
    solvable: "A number is the fewest moves to rest on its cell.",
    "passes-over": "R crosses the goal but cannot stop on it.",
    "never-reaches": "R never gets to the goal, not even in passing.",
  },
  /** @type {(rules: (keyof Rules)[]) => string} */
  ignoredRules: (rules) =>
    `This search ignores ${rules.map((rule) => `“${RULES[rule]}”`).join(" and ")}.`,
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
  searchEnds: (cells) => `The queue is empty: R can rest on ${count(cells, "cell")}.`,
  /** @type {(length: number) => string} */
  queue: (length) => `Queue (${length})`,
  /** @type {(n: number) => string} */
  more: (n) => `and ${n} more`,
  zoomForNumbers: "Zoom in to see the numbers.",
  bothMaps: "Your code beside the right answers",
  bothMapsHelp: "Each number is the answer with the goal on that cell. Underlined ones differ.",
  rightMap: "Right",
  theirMap: "Your code",
  /** @type {Record<string, string | undefined>} */
  noAnswers: { E: "error", T: "slow", N: "NaN" },
  floorsHelp:
    "Land stops a slide, and a deflector turns it. A slide into a hole, or one that ends on a deflector, is no move.",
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
  unique: "One shortest solution",
  playIt: "Play it, with the solution hidden",
  generation: {
    idle: "",
    busy: "Looking for a puzzle…",
    refused: "No such puzzle was found. Try fewer moves or a larger board.",
    failed: "Something went wrong. Try again.",
  },
  examplesTitle: "Examples",
  examples: {
    first: ["The classic", "Programmers 169199, sample 1"],
    unsolvable: ["So near", "Programmers 169199, sample 2"],
    ice: ["Ice cave", "12 × 12, where the goal stops R"],
    helper: ["A helping hand", "6 × 6, with a helper to lean on"],
    game: ["Four robots", "16 × 16 with walls, like the board game"],
  },
};
