// Guesses what the characters of somebody else's maze mean. The visitor confirms the guess, and the
// package does the reading, so a wrong guess here misreads nothing.

export const MEANINGS = /** @type {const} */ ([".", "D", "R", "G", "land", "hole", "helper"]);

/** @typedef {{ character: string, count: number, meaning: string }} Guess */

// Each list has the likeliest first.
const STARTS = [..."RS@sAPIr*xX2"];
const GOALS = [..."GFEXB$TZfeg*x>3"];
const FLOORS = [..." .-_·⬜□"];
const BLOCKS = [..."#DXW0O*1■█⬛"];
const HOLES = [..."Ho~"];
const LANDS = [..."_,L+:"];
const NOTATION = /^[.DRG1-9]$/i;
// Prose has more kinds of character than any maze.
const MOST_KINDS = 12;
const LONGEST_TEXT = 2_000_000;

/** @type {(line: string) => string[][]} */
const asWritten = (line) => [[...line]];

/**
 * Cells set apart by commas or spaces, as in `[0, 1, 0],`.
 * @type {(line: string) => string[][]}
 */
function separated(line) {
  const cells = line.split(/[\s,;[\]{}"']+/).filter(Boolean);
  return [cells.every((cell) => [...cell].length === 1) ? cells : []];
}

/**
 * Rows in quotes, as in `["S.#", "..F"]`.
 * @type {(line: string) => string[][]}
 */
const quoted = (line) => [...line.matchAll(/(["'])(.*?)\1/g)].map((match) => [...match[2]]);

/**
 * The run of equally long rows that has the most cells, with any rows beside it that have lost or
 * gained a cell. Those count for the guess, and the package then says which one is wrong.
 * @param {string[][]} rows
 */
function largestBlock(rows) {
  let best = { start: 0, end: 0, cells: 0 };
  for (let start = 0, end = 1; end <= rows.length; end++) {
    if (rows[end]?.length === rows[start].length) continue;
    const cells =
      rows[start].length > 1 && end - start > 1 ? rows[start].length * (end - start) : 0;
    if (cells > best.cells) best = { start, end, cells };
    start = end;
  }
  let { start, end } = best;
  const [width, known] = [rows[start]?.length, new Set(rows.slice(start, end).flat())];
  /** @param {string[] | undefined} row */
  const belongs = (row) =>
    row &&
    Math.abs(row.length - width) <= 1 &&
    row.filter((cell) => known.has(cell)).length > width / 2;
  // Beside a narrow grid, a line with its size would pass for a row.
  if (width < 4) return rows.slice(start, end);
  while (belongs(rows[start - 1])) start--;
  while (belongs(rows[end])) end++;
  return rows.slice(start, end);
}

/**
 * How often each character occurs in the text's grid, the commonest first.
 * @param {string} text
 */
function countCells(text) {
  const lines = text.replace(/([\]}]),\s*(?=[[{])/g, "$1\n").split("\n");
  const [rows] = [separated, quoted, asWritten]
    .map((read) => largestBlock(lines.flatMap(read)))
    .sort((a, b) => b.length - a.length);
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const row of rows) for (const cell of row) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  return new Map([...counts].sort((a, b) => b[1] - a[1]));
}

/**
 * One foreign cell is a typo, and so are several different ones on a board that has its R and G.
 * @param {Map<string, number>} counts
 */
function hasOwnAlphabet(counts) {
  const foreign = [...counts].filter(([character]) => !NOTATION.test(character));
  const hasPieces = counts.has("R") && counts.has("G");
  return foreign.some(([, count]) => count > 1) || (foreign.length > 1 && !hasPieces);
}

/**
 * Returns nothing unless the text holds a grid with an alphabet of its own, in which two characters
 * could be the robot and the goal.
 * @type {(text: string) => Guess[]}
 */
export function guessLegend(text) {
  if (text.length > LONGEST_TEXT || text.includes("@legend")) return [];
  const counts = countCells(text);
  const characters = [...counts.keys()];
  const singles = characters.filter((character) => counts.get(character) === 1);
  if (singles.length < 2 || counts.size > MOST_KINDS || !hasOwnAlphabet(counts)) return [];

  /** @type {Map<string, string>} */
  const meanings = new Map();
  /** @type {(meaning: string, candidates: string[]) => void} */
  const give = (meaning, candidates) => {
    const character = candidates.find((one) => counts.has(one) && !meanings.has(one));
    if (character) meanings.set(character, meaning);
  };
  /** @type {(usual: string[]) => string[]} */
  const occurringOnce = (usual) => usual.filter((character) => singles.includes(character));
  const unusual = singles.filter((one) => ![...FLOORS, "#", "D"].includes(one));
  give("R", [...occurringOnce(STARTS), ...unusual.filter((one) => !GOALS.includes(one))]);
  give("G", [...occurringOnce(GOALS), ...unusual]);
  give(".", [".", ...FLOORS, "0", ...characters.filter((one) => one !== "#")]);

  /** @param {string} character */
  function byCustom(character) {
    if (HOLES.includes(character)) return "hole";
    if (LANDS.includes(character)) return "land";
    if (FLOORS.includes(character)) return ".";
    if (/[1-9]/.test(character) && singles.includes(character) && !counts.has("0")) return "helper";
    return singles.includes(character) && !BLOCKS.includes(character) ? "helper" : "D";
  }
  return [...counts].map(([character, count]) => ({
    character,
    count,
    meaning: meanings.get(character) ?? byCustom(character),
  }));
}
