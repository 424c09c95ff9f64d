/** @import { Grid } from "../drawing/grid.js" */
import { outlineOf } from "../drawing/grid.js";

/** @type {(hash: number, word: number, factor: number) => number} */
function stir(hash, word, factor) {
  const product = Math.imul(hash ^ word, factor);
  return product ^ (product >>> 15);
}

/**
 * A short name for a board: its outline in full, and 64 bits that stand for its cells. Saved notes
 * are filed under it.
 * @param {Grid} grid
 */
export function fingerprintOf(grid) {
  const { cells } = grid;
  const words = new DataView(cells.buffer, cells.byteOffset, cells.length);
  const whole = cells.length - (cells.length % 4);
  let [high, low] = [1, 2];
  for (let at = 0; at < cells.length; at += at < whole ? 4 : 1) {
    const word = at < whole ? words.getInt32(at) : cells[at];
    high = stir(high, word, 0x9e3779b1);
    low = stir(low + high, word, 0x85ebca77);
  }
  return `${outlineOf(grid)}${high},${low}`;
}

/**
 * What a board has given away is filed under this, so that a switch of rule does not take it back.
 * @param {Grid} grid
 */
export const roundOf = ({ rules: _, ...grid }) => fingerprintOf(grid);
