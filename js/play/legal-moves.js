/** @import { Replay } from "../types.js" */

/**
 * The moves of a caller's own route, which may break no rule.
 * @param {Omit<Replay, "board">} replayed
 */
export function legalMoves({ moves, refused }) {
  if (!refused) return moves;
  const [{ index, reason }] = refused;
  throw new RangeError(`moves[${index}] is not allowed by the board's rules: ${reason}.`);
}
