/** @import { Cell, Color } from "ricochet-robot" */
/** @import { Spot } from "./edits.js" */
import { BLOCK, deflectorFloor, HOLE, LAND } from "../../../js/drawing/grid.js";

export const TOOLS = /** @type {const} */ (["draw", "walls", "pan"]);
export const BRUSHES = /** @type {const} */ (["block", "land", "hole", "/", "\\"]);

/**
 * @typedef {object} EditState
 * @property {typeof TOOLS[number]} tool
 * @property {typeof BRUSHES[number]} brush What Draw paints.
 * @property {Color | undefined} brushColor The color of the deflectors that it paints.
 * @property {Cell | null} cursor The keyboard's cell.
 * @property {Spot | null} pointedSpot What a click would fill or empty.
 */

/** @type {EditState} */
export const editState = {
  tool: "draw",
  brush: "block",
  brushColor: undefined,
  cursor: null,
  pointedSpot: null,
};

/**
 * The cell flags that Draw paints.
 * @param {EditState} state
 */
export function brushFlag({ brush, brushColor }) {
  if (brush === "/" || brush === "\\") return deflectorFloor(brush, brushColor);
  return { block: BLOCK, land: LAND, hole: HOLE }[brush];
}
