// What the canvas shows of the state.

/** @import { Route, View } from "../../canvas/view.js" */
/** @import { State } from "../state.js" */
import { movesOf } from "../../engine/search.js";
import {
  currentIndex,
  frameIn,
  LAST_HINT,
  shownComparison,
  shownMoves,
  shownRobots,
} from "../derived.js";

/** @type {WeakMap<string[], (number | string | null)[]>} */
const knownDistances = new WeakMap();

/**
 * The same array each time, so that the canvas sees no change.
 * @param {string[]} answers
 */
function distancesOf(answers) {
  const distances =
    knownDistances.get(answers) ??
    answers.map((text) => (/\d/.test(text) ? Number(text) : text || null));
  knownDistances.set(answers, distances);
  return distances;
}

/** @type {(state: State) => Partial<View>} */
function partsOfMode(state) {
  const { mode, trace, step } = state;
  /** @type {(style: Route["style"], moves: Route["moves"], present?: number) => Route} */
  const route = (style, moves, present = -1) => ({ style, moves, present });
  if (mode === "solve") {
    return { route: route("solution", shownMoves(state), state.pointedMove ?? step - 1) };
  }
  if (mode === "edit") {
    const { cursor, pointedSpot } = state;
    return { route: route("faint", shownMoves(state)), cursor, spot: pointedSpot };
  }
  if (mode === "play") {
    return {
      route: route("trail", state.played),
      selected: Object.keys(state.grid.robots).length > 1 ? state.selected : null,
      hint: state.hintLevel === LAST_HINT ? movesOf(state.outlook)[0] : null,
      blocked: state.refusal,
    };
  }
  if (!trace) return {};
  const answers = shownComparison(state)?.answers;
  const theirs = answers?.length ? distancesOf(answers) : undefined;
  const current = currentIndex(state);
  return { search: { trace, step, slides: state.slides, route: trace.route, current, theirs } };
}

/** @type {(state: State) => View} */
export const depict = (state) => ({
  grid: state.grid,
  theme: state.theme,
  frame: frameIn(state),
  rulers: true,
  zoomed: state.camera !== null,
  robots: shownRobots(state),
  motion: state.motion,
  ...partsOfMode(state),
});
