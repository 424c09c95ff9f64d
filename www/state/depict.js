// What the canvas shows of the state.

/** @import { Route, View } from "../canvas/view.js" */
/** @import { State } from "./state.js" */
import { currentIndex } from "../actions/explain.js";
import { LAST_HINT } from "../actions/game.js";
import { frameOf } from "../canvas/camera.js";
import { highlightedMove, movesOf, shownMoves, shownRobots } from "./derived.js";

/** @type {(state: State) => Route} */
function routeOf(state) {
  if (state.mode === "play") return { moves: state.played, style: "trail", present: -1 };
  const style = state.mode === "solve" ? "solution" : "faint";
  return { moves: shownMoves(state), style, present: highlightedMove(state) };
}

/** @type {(state: State) => View} */
export function depict(state) {
  const { grid, theme, camera, motion, mode, trace, step, slides } = state;
  const hasHelpers = Object.keys(grid.robots).length > 1;
  return {
    ...{ grid, theme, motion, rulers: true, zoomed: camera !== null },
    frame: frameOf(grid, state.viewport, camera),
    robots: shownRobots(state),
    route: routeOf(state),
    selected: mode === "play" && hasHelpers ? state.selected : null,
    hint: mode === "play" && state.hintLevel === LAST_HINT ? movesOf(state.outlook)[0] : null,
    cursor: mode === "edit" ? state.cursor : null,
    spot: mode === "edit" ? state.pointedSpot : null,
    search: trace && { trace, step, slides, current: currentIndex(state) },
  };
}
