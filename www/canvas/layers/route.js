// The solution, or the player's moves, as numbered arrows.

/** @import { Cell, Move } from "ricochet-robot" */
/** @import { Segment } from "../arrow.js" */
/** @import { Scene } from "../scene.js" */
import { LAST_HINT } from "../../actions/game.js";
import { listRobots, neighbour, sameCell } from "../../board/grid.js";
import { highlightedMove, movesOf, shownMoves, shownRobots } from "../../state/derived.js";
import { along, arrowWidth, drawArrow, shorten } from "../arrow.js";
import { centreOf } from "../camera.js";
import { tracksOf } from "../tracks.js";
import { drawNumbers } from "./numbers.js";
import { robotRadius } from "./pieces.js";

// With more arrows than this in view, they are plain lines until the visitor zooms in.
const MOST_ARROWS = 300;

/** @typedef {Segment & { number: number, colour: string }} Arrow */

/** @type {(robots: Scene["grid"]["robots"]) => Cell[]} */
const cellsOf = (robots) => listRobots(robots).map(([, cell]) => cell);

/** @type {(scene: Scene, move: Move) => boolean} */
const isInView = ({ rows, cols }, { from, to }) =>
  Math.max(from.row, to.row) >= rows.start &&
  Math.min(from.row, to.row) < rows.end &&
  Math.max(from.col, to.col) >= cols.start &&
  Math.min(from.col, to.col) < cols.end;

/** @type {(scene: Scene, moves: Move[], pieces: Cell[]) => Arrow[]} */
function layOut(scene, moves, pieces) {
  const { cell, colours } = scene;
  const tracks = tracksOf(moves);
  /** @type {(place: Cell, bare: number) => number} */
  const gap = (place, bare) =>
    pieces.some((piece) => sameCell(piece, place)) ? robotRadius(scene) * 1.25 : bare * cell;
  const arrows = [];
  for (const [index, move] of moves.entries()) {
    if (!isInView(scene, move)) continue;
    const { track, tracks: count } = tracks[index];
    const shift = (track - (count - 1) / 2) * Math.min(0.36, 0.8 / count);
    const [down, across] = move.from.row === move.to.row ? [shift, 0] : [0, shift];
    const [from, to] = [move.from, move.to].map(({ row, col }) =>
      centreOf(scene, { row: row + down, col: col + across }),
    );
    arrows.push({
      ...shorten({ from, to }, gap(move.from, 0.1), gap(move.to, 0.08)),
      number: index + 1,
      colour: colours.arrows[move.robot],
    });
  }
  return arrows;
}

/** @type {(scene: Scene, moves: Move[]) => void} */
function drawPlainLines(scene, moves) {
  const { context, colours, unit } = scene;
  const width = Math.round(unit * (moves.length > MOST_ARROWS ? 1 : 3));
  for (const move of moves) {
    context.fillStyle = colours.arrows[move.robot];
    const [from, to] = [centreOf(scene, move.from), centreOf(scene, move.to)];
    const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)].map((n) =>
      Math.round(n - width / 2),
    );
    context.fillRect(x, y, Math.abs(to.x - from.x) + width, Math.abs(to.y - from.y) + width);
  }
}

/** @param {Scene} scene */
export function drawRoute(scene) {
  const { state, grid, colours, context } = scene;
  const isTrail = state.mode === "play";
  const moves = isTrail ? state.played : shownMoves(state);
  const visible = moves.filter((move) => isInView(scene, move));
  if (visible.length > MOST_ARROWS || scene.cell < 3 * scene.unit)
    return drawPlainLines(scene, visible);

  const pieces = [grid.goal, ...cellsOf(isTrail ? shownRobots(state) : grid.robots)];
  const arrows = layOut(scene, moves, pieces);
  const width = arrowWidth(scene);
  const highlighted = highlightedMove(state) + 1;
  context.globalAlpha = isTrail ? 0.35 : highlighted || state.mode === "edit" ? 0.65 : 1;
  for (const arrow of arrows) drawArrow(scene, arrow, arrow.colour, width);
  context.globalAlpha = 1;
  // This one stops short of the robot that has made it, which would hide its head.
  const chosen = highlighted && layOut(scene, moves, [...pieces, ...cellsOf(shownRobots(state))]);
  for (const arrow of chosen || []) {
    if (arrow.number === highlighted) drawArrow(scene, arrow, colours.ink, width * 1.4);
  }
  if (state.mode === "solve") drawNumbers(scene, arrows, pieces, highlighted);
}

/** @param {Scene} scene */
export function drawHint(scene) {
  const { state, colours } = scene;
  const [move] = movesOf(state.outlook);
  if (state.mode !== "play" || state.hintLevel < LAST_HINT || !move) return;
  const start = shownRobots(state)[move.robot] ?? move.from;
  const way = {
    from: centreOf(scene, start),
    to: centreOf(scene, neighbour(start, move.direction)),
  };
  const radius = robotRadius(scene);
  const arrow = { from: along(way, radius * 1.45), to: along(way, radius * 3.4) };
  drawArrow(scene, arrow, colours.ink, arrowWidth(scene) * 1.4);
}
