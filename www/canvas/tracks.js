// Moves that overlap in one row or column run side by side, like lines on a metro map.

/** @import { Move } from "ricochet-robot" */

/** @typedef {{ track: number, tracks: number }} Track */

/** @type {WeakMap<Move[], Track[]>} */
const known = new WeakMap();

/** @type {(move: Move, index: number) => { index: number, line: number, start: number, end: number }} */
function spanOf({ from, to }, index) {
  const [line, a, b] =
    from.row === to.row ? [from.row, from.col, to.col] : [-1 - from.col, from.row, to.row];
  return { index, line, start: Math.min(a, b), end: Math.max(a, b) };
}

/**
 * For each move, its track and how many tracks its group of overlapping moves needs.
 * @param {Move[]} moves
 */
export function tracksOf(moves) {
  const result = known.get(moves) ?? [];
  if (result.length === moves.length) return result;
  const spans = moves.map(spanOf).sort((a, b) => a.line - b.line || a.start - b.start);
  /** @type {{ line: number, ends: number[] }} */
  let group = { line: Number.NaN, ends: [] };
  const placed = spans.map(({ index, line, start, end }) => {
    if (line !== group.line || group.ends.every((taken) => taken <= start)) {
      group = { line, ends: [] };
    }
    const free = group.ends.findIndex((taken) => taken <= start);
    const track = free < 0 ? group.ends.length : free;
    group.ends[track] = end;
    return { index, track, group };
  });
  for (const { index, track, group } of placed.sort((a, b) => a.index - b.index)) {
    result[index] = { track, tracks: group.ends.length };
  }
  known.set(moves, result);
  return result;
}
