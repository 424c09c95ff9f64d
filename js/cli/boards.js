// The boards in a file's text, which may be JSON.

/** @import { Board, ParseOptions } from "../types.js" */
import { BoardError, parse, parseAll } from "../index.js";
import { isRecord } from "../values.js";

/** The start of a JSON object, alone or in a list. */
const OBJECT_START = /^\s*\[?\s*\{\s*"[^"\n]*"\s*:/;
/** A member that only a board object has. */
const BOARD_MEMBER = /"(?:robots?|goal)"\s*:\s*\{/;

/**
 * The value of JSON, or those of JSON with one object a line.
 * @param {string} text
 * @returns {{ values?: unknown[], fault?: Error }}
 */
function readJson(text) {
  const lines = [...text.matchAll(/\S.*/g)];
  const isOneALine = lines.length > 1 && /^\{.*\}\s*$/.test(lines[0][0]);
  const values = [];
  for (const { 0: part, index = 0 } of isOneALine ? lines : [{ 0: text, index: 0 }]) {
    try {
      values.push(JSON.parse(part));
    } catch (/** @type {any} */ error) {
      return { fault: syntaxFault(error.message, part, index) };
    }
  }
  return { values };
}

/** @type {(complaint: string, text: string, start: number) => Error} */
function syntaxFault(complaint, text, start) {
  // The engine words this commonest slip obscurely, and does not always say where it is.
  const comma = text.search(/,\s*[\]}]/);
  const cause =
    comma < 0 ? complaint.replace(/ (in JSON )?at position.*/s, "") : "This comma ends a list";
  const position = comma < 0 ? Number(complaint.match(/at position (\d+)/)?.[1] ?? 0) : comma;
  const message = `The JSON is not valid. ${cause}.${comma < 0 ? "" : " Remove it."}`;
  return Object.assign(new Error(message), { code: "invalid-board", offset: start + position });
}

/** @type {(value: unknown) => boolean} */
const isMatrix = (value) => Array.isArray(value) && Array.isArray(value[0]) && !isMatrix(value[0]);

/** @type {(value: any, legend: Record<string, string>) => Board} */
function boardOf(value, legend) {
  try {
    return parse(value, isRecord(value) ? {} : { legend });
  } catch (error) {
    // Here a value of the wrong type is the file's fault, and not the caller's.
    throw error instanceof TypeError ? Object.assign(error, { code: "invalid-board" }) : error;
  }
}

/** @type {(text: string, options: ParseOptions) => Board[]} */
function pastedBoards(text, options) {
  try {
    return [parse(text, options)];
  } catch (error) {
    if (error instanceof BoardError && error.code === "several-boards") {
      return parseAll(text, options);
    }
    throw error;
  }
}

/**
 * A function for each board, which reads it. A fault of the whole text is thrown at once.
 * @type {(text: string, legend?: Record<string, string>) => (() => Board)[]}
 */
export function boardsIn(text, legend = {}) {
  const { values, fault } = readJson(text);
  /** @type {any[]} */
  const items = values?.flatMap((value) => (isMatrix(value) ? [value] : value)) ?? [];
  const asValues = () => items.map((item) => () => boardOf(item, legend));
  // A number of several digits is one cell only in a matrix.
  const hasTileNumbers = Object.keys(legend).some((key) => /^-?\d\d|^-\d/.test(key));
  const hasObjects = items.some((item) => isRecord(item) && isRecord(item.robots));
  if (hasObjects || (hasTileNumbers && items.some(isMatrix))) return asValues();

  try {
    // Other JSON may hold rows, as any text may.
    return pastedBoards(text, { legend }).map((board) => () => board);
  } catch (error) {
    const holdsNoRows = Object(error).code === "empty" || BOARD_MEMBER.test(text);
    if (!OBJECT_START.test(text) || !holdsNoRows) throw error;
    if (fault) throw fault;
    return asValues();
  }
}
