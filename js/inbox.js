// The fast way in: one copy of the rows, straight into the module's memory.

import { engine, engineMemory } from "./engine.js";

const SMALLEST = 1 << 14;
/** Longer strings get fresh pages from the engine, which makes joining several times slower. */
const LONGEST_BAND = 1 << 15;

/** @type {TextEncoder | undefined} */
let encoder;
let view = new Uint8Array(0);
let address = 0;
let capacity = 0;

/** @param {number} length */
function hasRoom(length) {
  if (length <= view.length) return true;
  if (length > capacity) {
    const wanted = Math.max(length, SMALLEST);
    address = engine().reserveInbox(wanted);
    capacity = address === 0 ? 0 : wanted;
  }
  // Made anew also when the memory has grown, which empties every view of it.
  view = new Uint8Array(engineMemory().buffer, address, capacity);
  return length <= capacity;
}

/**
 * @param {string} text
 * @param {Uint8Array} target
 */
function post(text, target) {
  encoder ??= new TextEncoder();
  const { read, written } = encoder.encodeInto(text, target);
  return read === text.length && written === read;
}

/**
 * Copies text into the inbox, if it is ASCII and could be a clean board.
 * @param {string} text
 */
export function postText(text) {
  return text !== "" && hasRoom(text.length) && post(text, view);
}

/**
 * Copies rows into the inbox, if they are ASCII strings of one length.
 * @param {readonly unknown[]} rows
 * @param {number} height
 * @returns {number} their length, or 0 if they were not copied
 */
export function postRows(rows, height) {
  const width = typeof rows[0] === "string" ? rows[0].length : 0;
  if (width === 0 || !hasRoom(height * width)) return 0;
  let band = "";
  for (let i = 0, top = 0; i < height; i++) {
    const row = rows[i];
    if (typeof row !== "string" || row.length !== width) return 0;
    band += row;
    if (band.length < LONGEST_BAND && i < height - 1) continue;
    if (!post(band, top === 0 ? view : view.subarray(top * width))) return 0;
    band = "";
    top = i + 1;
  }
  return width;
}
