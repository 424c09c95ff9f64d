// Text from files and standard input.

import { existsSync, readFileSync } from "node:fs";
import { isAbsolute, normalize, sep } from "node:path";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { globSync } from "tinyglobby";

export const STANDARD_INPUT = "-";

/** @param {string} file */
export const nameOf = (file) => (file === STANDARD_INPUT ? "<stdin>" : file);

/** @param {NodeJS.ErrnoException} error */
export const reasonOf = (error) => getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;

/**
 * Expands the wildcards that Windows' shells leave alone.
 * @param {string} name
 */
export function matchingFiles(name) {
  if (existsSync(name) || !/[*?]/.test(name)) return [name];
  const options = { absolute: isAbsolute(name), expandDirectories: false };
  const matches = globSync(name.replaceAll(sep, "/"), options);
  return matches.length > 0 ? matches.map(normalize).sort() : [name];
}

/** @param {string} file */
async function bytesOf(file) {
  if (file !== STANDARD_INPUT) return readFileSync(file);
  if (process.stdin.isTTY) {
    const end = process.platform === "win32" ? "Ctrl+Z and Enter" : "Ctrl+D";
    console.error(`Paste a board, then press ${end} on a new line.`);
  }
  return buffer(process.stdin);
}

/**
 * UTF-8, or what a byte-order mark says.
 * @param {string} file
 */
export async function readText(file) {
  try {
    return legacyHookDecode(await bytesOf(file));
  } catch (/** @type {any} */ error) {
    const hint = error.code === "EISDIR" ? " Name the files in it." : "";
    const message = `It cannot be read: ${reasonOf(error)}.${hint}`;
    throw Object.assign(new Error(message), { code: "unreadable" });
  }
}
