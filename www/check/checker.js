// Writes a checker: a template with the steps of report.js filled in.

import { climb } from "./report.js";
import { listSteps } from "./steps.js";

// Up to this many cells, a search takes no time worth the name, and waiting longer shows nothing.
const MAX_QUICK_CELLS = 200;
// Java refuses a longer literal than 65535 bytes, and editors dislike far shorter lines.
const LITERALS = /.{1,2000}/gs;

/**
 * A string literal that all six languages read alike. It is ASCII, so that no code page harms it.
 * The escapes keep `$` from Kotlin's interpolation and `??` from C++'s trigraphs.
 * @param {string} text
 */
function literal(text) {
  return JSON.stringify(text).replace(
    /[^ -~]|\$|(?<=\?)\?/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/**
 * @param {string} template
 * @param {object} contents
 * @param {import("./ladder.js").Ladder} contents.ladder
 * @param {import("./en.js").Words["report"]} contents.words
 * @param {string} contents.command
 * @param {number[]} [contents.seconds] The time limits for a small board and for a large one.
 */
export function writeChecker(template, { ladder, words, command, seconds = [2, 10] }) {
  // The first board also pays for loading the solution and whatever it imports.
  const first = String(ladder.listed.runs[0].rows);
  /** @param {{ rows: string[] }} board */
  const trial = ({ rows }) => {
    const isQuick = rows.length * rows[0].length <= MAX_QUICK_CELLS && String(rows) !== first;
    return { rows, seconds: seconds[isQuick ? 0 : 1] };
  };
  const steps = listSteps(climb({ ladder, words, trial })).join("\t");
  /** @type {Record<string, string>} */
  const values = {
    checking: literal(words.checking),
    exited: literal(words.exited),
    steps: `\n    ${steps.match(LITERALS)?.map(literal).join(",\n    ")}\n`,
  };
  return template.replace("@command", command).replace(/"@(\w+)"/g, (_, name) => values[name]);
}
