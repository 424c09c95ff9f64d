export type Direction = "up" | "down" | "left" | "right";

/** `R` must reach the goal. The digits are its helpers. */
export type Robot = "R" | "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9";

/** A place on the grid, counted from 0 at the top left. */
export interface Cell {
  row: number;
  col: number;
}

/** A wall on one side of a cell. */
export interface Wall extends Cell {
  side: Direction;
}

/** One slide of one robot. */
export interface Move {
  robot: Robot;
  direction: Direction;
  from: Cell;
  to: Cell;
}

/** A board as plain data, which survives JSON and `postMessage`. */
export interface Board {
  height: number;
  width: number;
  robots: { R: Cell } & Partial<Record<Robot, Cell>>;
  goal: Cell;
  /** Row by row. */
  blocks: Cell[];
  /** Row by row, each inner wall once, as `"right"` or `"down"`. */
  walls: Wall[];
}

/** A board to read. Blocks and walls may come in any order, and a wall on any side. */
export interface BoardInit {
  readonly height: number;
  readonly width: number;
  readonly robots: { readonly R: Readonly<Cell> } & {
    readonly [robot in Robot]?: Readonly<Cell> | undefined;
  };
  readonly goal: Readonly<Cell>;
  readonly blocks?: readonly Readonly<Cell>[] | undefined;
  readonly walls?: readonly Readonly<Wall>[] | undefined;
}

/** Text, rows, a matrix of characters, or an object. */
export type BoardInput = string | readonly string[] | readonly (readonly string[])[] | BoardInit;

export interface Rules {
  /** `R` stops as soon as it enters the goal, as in most ice puzzles. Default: `false`. */
  goalStops?: boolean | undefined;
}

export interface Progress {
  /** No solution has fewer moves than this. */
  atLeast: number;
  /** How many positions the search has stored so far. */
  positions: number;
}

export interface SearchOptions extends Rules {
  /** Give up after this long. Default: never. */
  timeLimitMs?: number | undefined;
  /** Give up when the search tables would need more MiB than this. Default 1024, at most 2048. */
  memoryLimitMb?: number | undefined;
  /** Called at each new depth, and a few times a second. Throw to end the search. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

export interface ParseOptions {
  /** Maps other characters onto the notation's: `{ "#": "D", S: "R", F: "G" }`. */
  legend?: Readonly<Record<string, string | undefined>> | undefined;
}

/** A move to play: a direction for `R`, or an object such as those that `path` returns. */
export type MoveInput =
  | Direction
  | {
      readonly direction: Direction;
      readonly robot?: Robot | undefined;
      /** Ignored. */
      readonly from?: Readonly<Cell> | undefined;
      /** Ignored. */
      readonly to?: Readonly<Cell> | undefined;
    };

export interface Replay {
  /** The position after the last move. */
  board: Board;
  /** The moves that moved something. */
  moves: Move[];
  /** Whether `R` ends on the goal. */
  solved: boolean;
}

export type Verdict = "solvable" | "passes-over" | "never-reaches";

/** Where `R` can get while the helpers stand still. A cell's index is `row * width + col`. */
export interface Exploration {
  height: number;
  width: number;
  /** The fewest moves to rest on each cell, or -1. */
  distance: Int32Array;
  /** The cell that the last of those moves starts from, or -1. */
  parent: Int32Array;
  /** The resting cells as breadth-first search finds them, trying up, down, left, right. */
  order: Uint32Array;
  /** 1 where `R` ever rests or slides. */
  passed: Uint8Array;
  verdict: Verdict;
}

export interface GenerateOptions extends SearchOptions {
  height: number;
  width: number;
  /** The length of the shortest solution. */
  moves: number;
  /** One seed gives one board within one version of the package. `1` equals `"1"`. */
  seed: string | number;
  /** 0 to 9. Default: 0. */
  helpers?: number | undefined;
  /** Default: `"blocks"`. */
  style?: "blocks" | "walls" | undefined;
  /** Keep the goal reachable from every cell where `R` can rest. Not with helpers. */
  noDeadEnds?: boolean | undefined;
}

/** Later versions may add codes. */
export type BoardErrorCode =
  | "empty"
  | "ragged-rows"
  | "unknown-cell"
  | "no-robot"
  | "no-goal"
  | "duplicate-robot"
  | "duplicate-goal"
  | "several-boards"
  | "too-large"
  | "invalid-board"
  | "ambiguous"
  | (string & {});

/** The input is not a board. The message says what is wrong, where, and how to mend it. */
export class BoardError extends Error {
  private constructor();
  readonly name: "BoardError";
  readonly code: BoardErrorCode;
  /** The board's row, from 0. */
  readonly row?: number;
  /** The board's column, from 0. */
  readonly col?: number;
  /** The UTF-16 index into the text. */
  readonly offset?: number;
  readonly found?: string | number;
  readonly expected?: string | number;
}

/** Later versions may add codes. */
export type SearchLimitCode = "time-limit" | "memory-limit" | "not-found" | (string & {});

/** The search gave up before it had an answer. */
export class SearchLimitError extends Error {
  private constructor();
  readonly name: "SearchLimitError";
  readonly code: SearchLimitCode;
  /** No solution has fewer moves than this. It is 0 from `generate`. */
  readonly atLeast: number;
}

/** The fewest moves that bring `R` to rest on the goal, or -1 when there is no solution. */
export function solve(board: BoardInput, options?: SearchOptions): number;
/** The form that `boards.map(solve)` calls. */
export function solve(board: BoardInput, index: number): number;

/** One shortest solution, or `null` when there is none. */
export function path(board: BoardInput, options?: SearchOptions): Move[] | null;
/** The form that `boards.map(path)` calls. */
export function path(board: BoardInput, index: number): Move[] | null;

/** Reads and checks a board. */
export function parse(board: BoardInput, options?: ParseOptions): Board;
/** The form that `boards.map(parse)` calls. */
export function parse(board: BoardInput, index: number): Board;

/** Every board in the text, in order. A damaged board throws. */
export function parseAll(text: string, options?: ParseOptions): Board[];

/** The board's rows, or its wall drawing when it has walls. */
export function format(board: BoardInput): string[];

/** Plays moves. Search options are accepted and ignored. */
export function replay(
  board: BoardInput,
  moves: readonly MoveInput[],
  rules?: SearchOptions,
): Replay;

/** Where `R` can get while the helpers stand still. Search options are accepted and ignored. */
export function explore(board: BoardInput, rules?: SearchOptions): Exploration;

/** A board whose shortest solution has exactly `moves` moves. */
export function generate(options: GenerateOptions): Board;
