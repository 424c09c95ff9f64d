// What the canvas shows of the state.

/** @import { Cell } from "ricochet-robot" */
/** @import { Layers } from "../../../js/drawing/draw.js" */
/** @import { Scene as PlainScene } from "../../../js/drawing/scene.js" */
/** @import { View as PlainView } from "../../../js/drawing/view.js" */
/** @import { State } from "../../app/types.js" */
/** @import { Spot } from "../edit/edits.js" */
/** @import { Search } from "../explain/layers.js" */
import { depictGame, depictPlayback } from "../../../js/play/depict.js";
import { drawCursor } from "../../controls/cursor.js";
import { frameIn, shownComparison, shownMoves } from "../derived.js";
import { currentIndex } from "../explain/actions.js";
import { drawTheirAnswers } from "../explain/comparison.js";
import { drawDistances, drawReach, drawSlides, drawVerdict } from "../explain/layers.js";
import { drawSpot } from "./spot.js";

/** @typedef {PlainView & { cursor?: Cell | null, spot?: Spot | null, search?: Search }} View */
/** @typedef {PlainScene & { view: View }} Scene */

/** @type {Layers<View>} */
export const LAYERS = {
  onFloor: [drawReach],
  underGoal: [drawSlides],
  underRobots: [drawDistances],
  onTop: [drawVerdict, drawTheirAnswers, drawSpot, drawCursor],
};

/** @type {(state: State) => Partial<View>} */
function partsOfMode(state) {
  const { mode, grid, playback, pointedMove, trace, step, slides } = state;
  if (mode === "play") return depictGame(grid, state.game);
  if (mode === "solve") {
    const parts = depictPlayback(grid, playback);
    return parts.route && pointedMove !== null
      ? { ...parts, route: { ...parts.route, present: pointedMove } }
      : parts;
  }
  if (mode === "edit") {
    const { cursor, pointedSpot } = state;
    return {
      route: { style: "faint", moves: shownMoves(state), present: -1 },
      cursor,
      spot: pointedSpot,
    };
  }
  const theirs = shownComparison(state)?.answers;
  return trace ? { search: { trace, step, slides, current: currentIndex(state), theirs } } : {};
}

/** @type {(state: State) => View} */
export const depict = (state) => ({
  grid: state.grid,
  theme: state.theme,
  frame: frameIn(state),
  rulers: true,
  zoomed: state.camera !== null,
  robots: state.grid.robots,
  ...partsOfMode(state),
});
