// The solution, or the player's moves, as numbered arrows.

/** @import { Cell, Move } from "ricochet-robot" */
/** @import { Segment } from "../arrow.js" */
/** @import { Point } from "../camera.js" */
/** @import { Scene } from "../scene.js" */
import { LAST_HINT } from "../../actions/game.js";
import { listRobots, neighbour, sameCell } from "../../board/grid.js";
import { highlightedMove, movesOf, shownMoves, shownRobots } from "../../state/derived.js";
import { along, arrowWidth, drawArrow, headLength, lengthOf, shorten } from "../arrow.js";
import { centreOf } from "../camera.js";
import { ROBOT_COLOURS } from "../palette.js";
import { disc, numeral } from "../scene.js";
import { tracksOf } from "../tracks.js";
import { robotRadius } from "./pieces.js";

// With more arrows than this in view, they are plain lines until the visitor zooms in.
const MOST_ARROWS = 400;

/** @typedef {Segment & { number: number, colour: string, ink: string }} Arrow */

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
      colour: move.robot === "R" ? colours.path : ROBOT_COLOURS[move.robot],
      ink: move.robot === "R" ? colours.floor : "#ffffff",
    });
  }
  return arrows;
}

/**
 * The spot nearest the middle of the shaft that is clear of `taken`, or else the clearest.
 * @type {(scene: Scene, arrow: Arrow, radius: number, taken: Point[]) => Point & { room: number }}
 */
function findSpot(scene, arrow, radius, taken) {
  const shaft = lengthOf(arrow) - headLength(arrowWidth(scene));
  const middle = Math.min(shaft / 2, shaft - radius);
  let best = { ...arrow.from, room: -1 };
  for (const share of [1, 0.6, 1.4, 0.3, 1.7, 0]) {
    const { x, y } = along(arrow, Math.min(middle * share, shaft - radius));
    const room = taken.reduce((least, p) => Math.min(least, Math.hypot(p.x - x, p.y - y)), 1e9);
    if (room > best.room) best = { x, y, room };
    if (room > 2.3 * radius) break;
  }
  return best;
}

/** @type {(scene: Scene, arrows: Arrow[], pieces: Cell[], highlighted: number) => void} */
function drawNumbers(scene, arrows, pieces, highlighted) {
  const { cell, unit, colours } = scene;
  const radius = Math.max(7.5 * unit, Math.min(cell * 0.17, 14 * unit));
  const taken = pieces.map((piece) => centreOf(scene, piece));
  const badges = arrows.map((arrow) => {
    const spot = findSpot(scene, arrow, radius, taken);
    const fits = spot.room > 1.5 * radius;
    if (fits) taken.push(spot);
    return { ...arrow, spot, fits };
  });
  for (const { number, spot, colour, ink, fits } of badges) {
    if (!fits && cell < 20 * unit) continue;
    disc(scene, spot, radius + 1.5 * unit, colours.floor);
    disc(scene, spot, radius, colour);
    numeral(scene, number, spot, radius, ink);
  }
  const chosen = badges.find(({ number }) => number === highlighted);
  if (!chosen) return;
  disc(scene, chosen.spot, radius * 1.25 + 1.5 * unit, colours.floor);
  disc(scene, chosen.spot, radius * 1.25, colours.ink);
  numeral(scene, highlighted, chosen.spot, radius * 1.25, colours.floor);
}

/** @type {(scene: Scene, moves: Move[]) => void} */
function drawLines(scene, moves) {
  const { context, colours, unit } = scene;
  const width = Math.round(unit);
  context.fillStyle = colours.path;
  for (const move of moves) {
    const [from, to] = [centreOf(scene, move.from), centreOf(scene, move.to)];
    const [x, y] = [Math.floor(Math.min(from.x, to.x)), Math.floor(Math.min(from.y, to.y))];
    context.fillRect(x, y, Math.abs(to.x - from.x) + width, Math.abs(to.y - from.y) + width);
  }
}

/** @param {Scene} scene */
export function drawRoute(scene) {
  const { state, grid, colours, context } = scene;
  const isTrail = state.mode === "play";
  const moves = isTrail ? state.played : shownMoves(state);
  const visible = moves.filter((move) => isInView(scene, move));
  if (visible.length > MOST_ARROWS) return drawLines(scene, visible);

  const pieces = [grid.goal, ...listRobots(grid.robots).map(([, cell]) => cell)];
  const arrows = layOut(scene, moves, isTrail ? [grid.goal] : pieces);
  const width = arrowWidth(scene);
  if (isTrail) {
    for (const arrow of arrows) drawArrow(scene, arrow, colours.faint, width * 0.7);
    return;
  }
  const highlighted = highlightedMove(state) + 1;
  context.globalAlpha = highlighted || state.mode === "edit" ? 0.5 : 1;
  for (const arrow of arrows) drawArrow(scene, arrow, arrow.colour, width);
  context.globalAlpha = 1;
  const chosen = arrows.find(({ number }) => number === highlighted);
  if (chosen) drawArrow(scene, chosen, colours.ink, width * 1.4);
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
