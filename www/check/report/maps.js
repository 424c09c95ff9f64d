// Draws a small board for a terminal, and beside it the right map and the visitor's.

/** @import { Case } from "./ladder.js" */
/** @import { Step } from "./steps.js" */
/** @import { Experiment } from "./report.js" */
import { answerOn, gives, ifKnown, when } from "./steps.js";

const NUMBER_WIDTH = 3;
const GAP = "    ";

/** Hangul takes two columns. @param {string} text */
export const widthOf = (text) => text.replace(/[가-힣]/g, "..").length;

/** @type {(text: string, width: number) => string} */
const padded = (text, width) => text + " ".repeat(Math.max(0, width - widthOf(text)));

/** @param {string | number} value */
const slot = (value) => `${String(value).padStart(NUMBER_WIDTH)} `;

/** @type {(item: Case, row: number, col: number) => Case | undefined} */
export const caseAt = ({ map }, row, col) =>
  map.find(({ goal }) => goal.row === row && goal.col === col);

/** The board's lines, under and beside the numbers that the sentences use. @param {string[]} rows */
export const boardLines = (rows) => [
  `     ${[...rows[0]].map((_, col) => col + 1).join(" ")}`,
  ...rows.map((cells, row) => `  ${row + 1}  ${[...cells].join(" ")}`),
];

/** @type {(item: Case, experiment: Experiment) => Step} */
export function drawMaps(item, { words, trial }) {
  const { rows } = item;
  const [boardTitle, rightTitle, yourTitle] = words.mapTitles;
  const [numbers, ...lines] = boardLines(rows);
  const boardWidth = Math.max(numbers.length, widthOf(boardTitle) + 5);
  const mapWidth = Math.max(rows[0].length * (NUMBER_WIDTH + 1), widthOf(rightTitle) + 1);

  /** @type {(cells: string, row: number) => Step} */
  const drawRow = (cells, row) => {
    const cases = [...cells].map((_, col) => caseAt(item, row, col));
    const right = cases.map((other, col) => slot(other?.answer ?? cells[col])).join("");
    const yours = cases.map((other, col) =>
      other
        ? ifKnown(
            [
              answerOn(trial(other), NUMBER_WIDTH),
              when(gives(trial(other), other.answer), " ", "*"),
            ],
            slot("?"),
          )
        : slot(cells[col]),
    );
    return [padded(lines[row], boardWidth), [GAP + padded(right, mapWidth) + GAP, yours, "\n"]];
  };

  const titles = [padded(`     ${boardTitle}`, boardWidth), padded(` ${rightTitle}`, mapWidth)];
  return [`${[...titles, ` ${yourTitle}`].join(GAP)}\n${numbers}\n`, ...rows.map(drawRow)];
}

/** The link that opens Explain with both maps. @type {(item: Case, experiment: Experiment) => Step} */
export function linkWithMaps(item, { trial }) {
  const { rows, link, step } = item;
  const answers = rows.flatMap((cells, row) =>
    [...cells].flatMap((_, col) => {
      const other = caseAt(item, row, col);
      return [row + col > 0 ? "_" : "/", ...(other ? [ifKnown(answerOn(trial(other)))] : [])];
    }),
  );
  return [`${link}/${step}`, answers];
}
