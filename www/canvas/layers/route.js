// The solution, or the player's moves, as numbered arrows.

/** @import { Cell, Move } from "ricochet-robot" */
/** @import { Segment } from "../arrow.js" */
/** @import { Scene } from "../scene.js" */
import { LAST_HINT } from "../../actions/game.js";
import { listRobots, neighbour, sameCell } from "../../board/grid.js";
import { highlightedMove, movesOf, shownMoves, shownRobots } from "../../state/derived.js";
import { along, arrowWidth, drawArrow, shorten } from "../arrow.js";
import { centreOf } from "../camera.js";
import { mix } from "../palette.js";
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

/** @type {(scene: Scene, moves: Move[], index: number, pieces: Cell[]) => Arrow} */
function layOut(scene, moves, index, pieces) {
  const move = moves[index];
  const { track, tracks } = tracksOf(moves)[index];
  const shift = (track - (tracks - 1) / 2) * Math.min(0.36, 0.8 / tracks);
  const [down, across] = move.from.row === move.to.row ? [shift, 0] : [0, shift];
  const [from, to] = [move.from, move.to].map(({ row, col }) =>
    centreOf(scene, { row: row + down, col: col + across }),
  );
  /** @param {Cell} place */
  const gap = (place) =>
    pieces.some((piece) => sameCell(piece, place)) ? robotRadius(scene) * 1.25 : scene.cell * 0.09;
  return {
    ...shorten({ from, to }, gap(move.from), gap(move.to)),
    number: index + 1,
    colour: scene.colours.arrows[move.robot],
  };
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
  const { state, grid, colours } = scene;
  const isTrail = state.mode === "play";
  const moves = isTrail ? state.played : shownMoves(state);
  const [starts, current] = [cellsOf(grid.robots), cellsOf(shownRobots(state))];
  const pieces = [grid.goal, ...(isTrail ? current : starts)];
  const width = arrowWidth(scene);
  const highlighted = highlightedMove(state);
  const visible = [...moves.keys()].filter((index) => isInView(scene, moves[index]));

  const isPlain = visible.length > MOST_ARROWS || scene.cell < 3 * scene.unit;
  if (isPlain)
    drawPlainLines(
      scene,
      visible.map((index) => moves[index]),
    );
  const drawn = isPlain ? visible.filter((index) => index === highlighted) : visible;
  const arrows = drawn.map((index) => layOut(scene, moves, index, pieces));
  const strength = isTrail ? 0.4 : highlighted >= 0 || state.mode === "edit" ? 0.65 : 1;
  for (const arrow of arrows) {
    drawArrow(scene, arrow, mix(arrow.colour, colours.floor, strength), width);
  }
  if (moves[highlighted]) {
    // This one stops short of the robot that has made it, which would hide its head.
    const arrow = layOut(scene, moves, highlighted, [...pieces, ...current]);
    drawArrow(scene, arrow, colours.ink, width * 1.4);
  }
  if (state.mode === "solve") drawNumbers(scene, arrows, pieces, highlighted + 1);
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
