// What the command prints: results on standard output, errors and progress on standard error.

/** @import { Board, Cell, Move, Progress } from "../types.js" */

/**
 * What became of one board, or of a file that gave none. `--json` prints it as it is.
 * @typedef {object} Outcome
 * @property {string} file
 * @property {number} [index] the board's place in its file, from 0
 * @property {number} [moves]
 * @property {Move[] | null} [path]
 * @property {string} [svg]
 * @property {{ code: string, message: string, line?: number, column?: number }} [error]
 */

/** A search that ends sooner shows no progress. */
const PROGRESS_INTERVAL_MS = 150;

/** What a terminal would obey, or what would reorder a line, and not show. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;

/**
 * A user's text as text. The escapes are JSON's, so JSON stays valid.
 * @param {string} text
 */
export const printable = (text) =>
  text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @param {unknown} value */
export const printJson = (value) => console.log(printable(JSON.stringify(value)));

/** @param {number} moves */
export const countMoves = (moves) => `${moves} ${moves === 1 ? "move" : "moves"}`;

/** @param {Cell} cell */
const place = ({ row, col }) => `row ${row + 1}, column ${col + 1}`;

/** @type {(moves: Move[], board: Board) => string[]} */
function steps(moves, { colors }) {
  const digits = `${moves.length}`.length;
  return moves.map(({ robot, direction, from, to, via }, index) => {
    const name = colors?.[robot] ?? (robot === "R" ? robot : `helper ${robot}`);
    const turns = via ? `, turning at ${via.map(place).join(" and ")},` : "";
    const number = `${index + 1}`.padStart(digits);
    return `${number}. ${name} ${direction} from ${place(from)}${turns} to ${place(to)}`;
  });
}

/**
 * @param {Partial<Outcome>} outcome
 * @param {Board} board
 * @param {string | undefined} label the board's name, if it is one of several
 */
export function resultText({ moves = -1, path }, board, label) {
  if (path === undefined && !label) return `${moves}`;
  const count = path ? countMoves(moves) : moves;
  const heading = `${label ? `${printable(label)}: ` : ""}${moves < 0 ? "no solution" : count}`;
  return [heading, ...steps(path ?? [], board)].join("\n");
}

/** @type {(error: Outcome["error"] & {}, label: string) => string} */
export function errorText({ message, line, column }, label) {
  return printable(`${label}${line ? `:${line}:${column}` : ""}: ${message}`);
}

/**
 * Runs a search, with one line of progress if standard error is a terminal.
 * @template T
 * @param {(progress: Progress) => string} describe
 * @param {(onProgress?: (progress: Progress) => void) => T} search
 */
export function withProgress(describe, search) {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return search();
  let last = performance.now();
  let isShown = false;
  const show = (/** @type {string} */ text) => stderr.write(`\r${text}\x1b[K`);
  try {
    return search((progress) => {
      if (performance.now() - last < PROGRESS_INTERVAL_MS) return;
      last = performance.now();
      isShown = true;
      // A line that wraps could not be erased.
      show(printable(describe(progress)).slice(0, (stderr.columns || 80) - 1));
    });
  } finally {
    if (isShown) show("");
  }
}
