// Boards from files and standard input.

/** @import { Board, ParseOptions } from "../types.js" */
import * as fs from "node:fs";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { BoardError, parse, parseAll } from "../index.js";
import { isRecord } from "../values.js";

export const STANDARD_INPUT = "-";

/**
 * Expands the wildcards that Windows' shells leave alone, where Node can.
 * @param {string} name
 * @returns {string[]}
 */
export function matchingFiles(name) {
  const matches = fs.existsSync(name) || !/[*?]/.test(name) ? [] : Object(fs).globSync?.(name);
  return matches?.length > 0 ? matches.sort() : [name];
}

/** @param {string} file */
async function bytesOf(file) {
  if (file !== STANDARD_INPUT) return fs.readFileSync(file);
  if (process.stdin.isTTY) {
    const end = process.platform === "win32" ? "Ctrl+Z and Enter" : "Ctrl+D";
    console.error(`Paste a board, then press ${end} on a new line.`);
  }
  return buffer(process.stdin);
}

/** @param {string} file */
export async function readText(file) {
  try {
    const bytes = await bytesOf(file);
    // Windows PowerShell's `>` writes UTF-16.
    const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
    return new TextDecoder(isUtf16 ? "utf-16le" : "utf-8").decode(bytes);
  } catch (/** @type {any} */ error) {
    const reason = getSystemErrorMap().get(error.errno)?.[1] ?? error.message;
    const hint = error.code === "EISDIR" ? " Name the files in it." : "";
    throw Object.assign(new Error(`It cannot be read: ${reason}.${hint}`), { code: "unreadable" });
  }
}

/**
 * The text's value, or `undefined` if it is not JSON.
 * @param {string} text
 */
function fromJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @param {unknown} value */
const isBoardObject = (value) => isRecord(value) && isRecord(value.robots);

/** @type {(text: string, options: ParseOptions) => Board[]} */
export function boardsIn(text, options) {
  const items = [fromJson(text)].flat();
  if (items.length > 0 && items.every(isBoardObject)) return items.map((item) => parse(item));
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
 * Where an offset is in the text, counted from 1 as editors do.
 * @param {string} text
 */
export function lineAndColumn(text, offset = 0) {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}
