// How each robot is told apart, on the canvas and beside it. No robot relies on its colour alone.

/** @import { Color, Robot } from "ricochet-robot" */
/** @import { Grid } from "../board/grid.js" */
/** @import { Palette } from "./palette.js" */
import { deflectorOf, HOLE, listRobots } from "../board/grid.js";
import { GAME_COLOURS, ROBOT_COLOURS } from "./palette.js";

// Among coloured robots or deflectors, a robot without a colour must not pass for red, green or blue.
const COLOURLESS = "9";

/** In CSS pixels. In a smaller cell, a target or a deflector has no room for its letter. */
export const SMALLEST_LETTERED_CELL = 16;

/** @param {Color} color */
export const initialOf = (color) => color[0].toUpperCase();

/** @param {Color} color */
export const lookOfColor = (color) => ({ mark: initialOf(color), ...GAME_COLOURS[color], color });

/** @param {Grid} grid */
export function isNamedByColor({ robots, colors }) {
  const worn = listRobots(robots).map(([robot]) => colors?.[robot]);
  return !worn.includes(undefined) && new Set(worn).size === worn.length;
}

/** @type {WeakMap<Uint8Array, boolean>} */
const known = new WeakMap();

/** @param {Grid} grid */
function hasColors({ cells, colors = {} }) {
  if (Object.keys(colors).length > 0) return true;
  if (!known.has(cells)) {
    let index = 0;
    while (index < cells.length && !(cells[index] > HOLE && deflectorOf(cells[index])?.color))
      index++;
    known.set(cells, index < cells.length);
  }
  return known.get(cells);
}

/** @type {(grid: Grid, robot: Robot) => Robot} */
const hueOf = (grid, robot) => (hasColors(grid) ? COLOURLESS : robot);

/**
 * `color` is set when it is the robot's name, as it is when every robot has its own.
 * @type {(grid: Grid, robot: Robot) => { mark: string, fill: string, ink: string, color?: Color }}
 */
export function lookOf(grid, robot) {
  const color = grid.colors?.[robot];
  if (!color) return { mark: robot, fill: ROBOT_COLOURS[hueOf(grid, robot)], ink: "#ffffff" };
  if (isNamedByColor(grid)) return lookOfColor(color);
  return { mark: robot + color[0], ...GAME_COLOURS[color] };
}

/**
 * The robot's colour for thin lines on the floor.
 * @type {(grid: Grid, robot: Robot, palette: Palette) => string}
 */
export function lineOf(grid, robot, palette) {
  const color = grid.colors?.[robot];
  return color ? palette.lines[color] : palette.arrows[hueOf(grid, robot)];
}
