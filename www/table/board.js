// The game's board: what it shows, and what a tap or a drag on it means.

import { state } from "../app/store.js";
/** @import { Cell, Color, Target } from "ricochet-robot" */
/** @import { Point, Size } from "../canvas/camera.js" */
/** @import { Route, View } from "../canvas/view.js" */
/** @import { Stroke } from "../controls/pointer.js" */
/** @import { Layout } from "./state.js" */
import { listRobots, nearestInside, robotsAfter, sameCell } from "../board/grid.js";
import { placeAt } from "../canvas/camera.js";
import { followCanvas } from "../canvas/surface.js";
import { el, on } from "../controls/dom.js";
import { swipeDirection, trackPointers } from "../controls/pointer.js";
import { movesOf } from "../engine/search.js";
import { CELLS, frameFor } from "./frame.js";
import { chooseRobot, chooseTarget, colorOf, robotOf, showMoves, slide } from "./round.js";
import { pickUp, place } from "./setup.js";
import { inTurn } from "./sitting.js";
import { isAt, LAST_HINT, setTable, table } from "./state.js";
import { live } from "./words.js";

// A finger is wider than a cell, so a tap counts for what lies this many cells from it.
const REACH = 1.5;
// A drag must start this near its robot, and go this far.
const GRIP = 0.6;

/** @type {(a: Cell, b: Cell) => number} */
const gap = (a, b) => Math.hypot(a.row - b.row, a.col - b.col);

/** @param {Cell} target */
export const isUsed = (target) => table.sitting.used.some((cell) => sameCell(cell, target));

/** @param {Layout} layout */
function shownRobots({ grid, played }) {
  if (Object.keys(table.sitting.robots).length === 0) return {};
  return robotsAfter(grid, isAt("moves") ? movesOf(table.answer).slice(0, table.step) : played);
}

/** @type {(layout: Layout) => Route | null} */
function routeOf({ played }) {
  if (isAt("play")) return { moves: played, style: "trail", present: -1 };
  if (!isAt("moves")) return null;
  return { moves: movesOf(table.answer), style: "solution", present: table.step - 1 };
}

/** @type {(size: Size) => View | null} */
function depict(size) {
  const { layout, sitting, motion, blocked, cursor, hintLevel, outlook } = table;
  if (!layout) return null;
  const { grid } = layout;
  return {
    ...{ grid, motion, blocked, theme: state.theme, hidesGoal: !sitting.target },
    frame: frameFor(size),
    cursor: isAt("robots", "target") ? cursor : null,
    robots: shownRobots(layout),
    targets: layout.targets.map((target) => ({ ...target, used: isUsed(target) })),
    route: routeOf(layout),
    selected: isAt("moves") ? null : robotOf(grid, sitting.chosen),
    hint: isAt("play") && hintLevel === LAST_HINT ? movesOf(outlook)[0] : null,
  };
}

/**
 * @template {Cell} Thing
 * @param {Thing[]} things
 * @param {Cell} at A place with fractions, where whole numbers are the cells' centres.
 * @param {number} reach
 */
const nearest = (things, at, reach) =>
  things.filter((thing) => gap(thing, at) <= reach).sort((a, b) => gap(a, at) - gap(b, at))[0];

/** @type {(layout: Layout) => (Cell & { robot: Color })[]} */
const robotPieces = (layout) =>
  listRobots(shownRobots(layout)).map(([robot, at]) => ({
    ...at,
    robot: colorOf(layout.grid, robot),
  }));

/** @type {(layout: Layout, at: Cell) => Cell} */
const cellNear = ({ grid }, { row, col }) =>
  nearestInside(grid, { row: Math.round(row), col: Math.round(col) });

/** @type {(layout: Layout, at: Cell) => unknown} */
function tapWhilePlacing(layout, at) {
  const [next] = table.sitting.toPlace;
  const cell = cellNear(layout, at);
  const there = robotPieces(layout).find((piece) => sameCell(piece, cell));
  return there && there.robot !== next ? pickUp(there.robot) : place(next, cell);
}

/**
 * Of a robot and the target that it stands on, the target wins until the round has one.
 * @type {(layout: Layout, at: Cell) => unknown}
 */
function tapWhileAiming(layout, at) {
  const { solo, played, target } = table.sitting;
  const targets = solo || played.length > 0 ? [] : layout.targets;
  /** @type {(Target | Cell & { robot: Color })[]} */
  const things = isAt("play")
    ? [...robotPieces(layout), ...targets]
    : [...targets, ...robotPieces(layout)];
  const thing = nearest(things, at, REACH);
  if (!thing) return;
  if (!("robot" in thing)) return (target && sameCell(target, thing)) || chooseTarget(thing);
  if (isAt("target")) return pickUp(thing.robot);
  if (isAt("play")) chooseRobot(thing.robot);
}

/** @param {Cell} at */
export const tap = (at) =>
  inTurn(
    () => table.layout && (isAt("robots") ? tapWhilePlacing : tapWhileAiming)(table.layout, at),
    (w) => (isAt("robots") ? w.cannotStand : w.unexpected),
  );

/**
 * The cursor shows where a finger will land, and a robot can be dragged.
 * @type {(start: Point, layout: Layout, placeOf: (point: Point) => Cell) => Stroke}
 */
function pressInSetup(start, layout, placeOf) {
  const held = nearest(robotPieces(layout), placeOf(start), GRIP);
  /** @param {Point} point */
  const move = (point) => setTable({ cursor: cellNear(layout, placeOf(point)) });
  const cancel = () => setTable({ cursor: null });
  move(start);
  return {
    move,
    cancel,
    end(point) {
      cancel();
      const at = placeOf(point);
      if (!held || gap(at, placeOf(start)) < GRIP) return tap(at);
      inTurn(
        () => place(held.robot, cellNear(layout, at)),
        (w) => w.cannotStand,
      );
    },
  };
}

/**
 * A swipe from a robot is a move of the player's own.
 * @type {(start: Point, layout: Layout, placeOf: (point: Point) => Cell) => Stroke}
 */
function pressInRound(start, layout, placeOf) {
  const held = nearest(robotPieces(layout), placeOf(start), REACH);
  const standsAsPlayed = isAt("play") || (isAt("moves") && table.step + layout.played.length === 0);
  return {
    end(point) {
      const direction = swipeDirection(start, point);
      if (!direction) return tap(placeOf(point));
      if (!held || !standsAsPlayed) return;
      showMoves(false);
      inTurn(() => chooseRobot(held.robot));
      slide(direction);
    },
  };
}

export function board() {
  const canvas = el("canvas", {
    tabindex: 0,
    role: "application",
    "aria-label": live((w, { sitting }) =>
      [
        w.gameBoard,
        ...Object.entries(sitting.robots).map(([color, cell]) =>
          w.standsAt(/** @type {Color} */ (color), cell),
        ),
      ].join(" "),
    ),
  });
  followCanvas(canvas, depict);
  /** @param {Point} point */
  const placeOf = (point) => {
    const { row, col } = placeAt(frameFor(canvas.getBoundingClientRect()), point);
    return { row: row - 0.5, col: col - 0.5 };
  };
  trackPointers(canvas, {
    press(point) {
      const { row, col } = placeOf(point);
      const isOnBoard = Math.min(row, col) > -1.2 && Math.max(row, col) < CELLS + 0.2;
      const press = isAt("robots", "target") ? pressInSetup : pressInRound;
      return table.layout && isOnBoard ? press(point, table.layout, placeOf) : {};
    },
    hover() {},
    transform() {},
  });
  on(canvas, "blur", () => setTable({ cursor: null }));
  return { canvas, box: el("div", { class: "table-board", hidden: () => isAt("tiles") }, canvas) };
}
