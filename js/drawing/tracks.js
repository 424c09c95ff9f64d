// Moves that overlap in one row or column run side by side, like lines on a metro map.

/** @import { Cell, Move } from "../types.js" */
import { waypoints } from "./grid.js";

/** @typedef {{ ends: number[] }} Group Overlapping legs, with where each of their tracks ends. */
/** @typedef {{ line: number, start: number, end: number, track: number, group?: Group }} Leg */

/** @type {WeakMap<Move[], Leg[][]>} */
const known = new WeakMap();

/** @type {(from: Cell, to: Cell) => Leg} */
function legBetween(from, to) {
  const [line, a, b] =
    from.row === to.row ? [from.row, from.col, to.col] : [-1 - from.col, from.row, to.row];
  return { line, start: Math.min(a, b), end: Math.max(a, b), track: 0 };
}

/**
 * Each move's straight legs, each with the first track that is free.
 * @param {Move[]} moves
 */
function assignTracks(moves) {
  const legs = moves
    .map(waypoints)
    .map((cells) => cells.slice(1).map((to, index) => legBetween(cells[index], to)));
  /** @type {Leg | undefined} */
  let last;
  for (const leg of legs.flat().sort((a, b) => a.line - b.line || a.start - b.start)) {
    const open = last?.line === leg.line ? last.group : undefined;
    leg.group = open?.ends.some((taken) => taken > leg.start) ? open : { ends: [] };
    const free = leg.group.ends.findIndex((taken) => taken <= leg.start);
    leg.track = free < 0 ? leg.group.ends.length : free;
    leg.group.ends[leg.track] = leg.end;
    last = leg;
  }
  return legs;
}

/**
 * The waypoints of one of the moves, shifted by a fraction of a cell onto its tracks.
 * @type {(moves: Move[], index: number) => Cell[]}
 */
export function onTracks(moves, index) {
  const legs = known.get(moves) ?? assignTracks(moves);
  known.set(moves, legs);
  const cells = waypoints(moves[index]).map((cell) => ({ ...cell }));
  legs[index].forEach(({ line, track, group }, leg) => {
    const tracks = group?.ends.length ?? 1;
    const shift = (track - (tracks - 1) / 2) * Math.min(0.36, 0.8 / tracks);
    for (const cell of cells.slice(leg, leg + 2)) cell[line >= 0 ? "row" : "col"] += shift;
  });
  return cells;
}
