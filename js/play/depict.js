// What the drawing shows of a game, or of a solution. The caller adds a theme and a frame.

/** @import { Grid } from "../drawing/grid.js" */
/** @import { View } from "../drawing/view.js" */
/** @import { GameState } from "./game.js" */
/** @import { PlaybackState } from "./playback.js" */
import { robotsAfter } from "../drawing/grid.js";
import { HINTS, hintedMove } from "./game.js";

/** @typedef {Omit<View, "theme" | "frame">} Parts */

/** @type {(grid: Grid, state: GameState) => Parts} */
export const depictGame = (grid, state) => ({
  grid,
  robots: robotsAfter(grid, state.played),
  sliding: state.sliding,
  route: { style: "trail", moves: state.played, present: -1 },
  selected: Object.keys(grid.robots).length > 1 ? state.selected : null,
  hint: hintedMove(state, HINTS.direction),
  blocked: state.refusal,
});

/** @type {(grid: Grid, state: PlaybackState) => Parts} */
export const depictPlayback = (grid, { moves, step, sliding }) => ({
  grid,
  robots: robotsAfter(grid, moves.slice(0, step)),
  sliding,
  route: { style: "solution", moves, present: step - 1 },
});
