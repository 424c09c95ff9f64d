// Writes a checker to download: a template with the steps of the report filled in.

/** @import { Setting } from "../report/report.js" */
/** @import { Language } from "../languages.js" */
import { climb } from "../report/report.js";
import { listSteps } from "../report/steps.js";

// Java refuses a longer literal than 65535 bytes, and editors dislike far shorter lines.
const LITERALS = /.{1,2000}/gs;
// A script's template runs a solution with the same code as the page does.
const SHARED = /^(?:from attempt import|const .* = require\(".*\/attempt\.js).*\n/m;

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
 * @param {Language} language
 * @param {Pick<Setting, "ladder" | "words"> & { command: string, seconds?: number[] }} contents
 * @param {(path: string) => string} read Gives a file of www/check.
 */
export function writeChecker({ checker, runner }, contents, read) {
  const { ladder, words, command, seconds = [2, 10] } = contents;
  const steps = listSteps(climb({ ladder, words, seconds, isScript: Boolean(runner) })).join("\t");
  /** @type {Record<string, string>} */
  const values = {
    checking: literal(words.checking),
    exited: literal(words.exited),
    steps: `\n    ${steps.match(LITERALS)?.map(literal).join(",\n    ")}\n`,
  };
  return read(`download/templates/${checker}`)
    .replace(SHARED, () => `\n${read(`run/${runner}`).replace(/^export /gm, "")}`)
    .replace("@command", command)
    .replace(/"@(\w+)"/g, (_, name) => values[name]);
}
