// Each robot has one name and one mark, on the board and beside it. None relies on its colour alone.

/** @import { Color, Robot } from "../types.js" */
/** @import { Grid } from "./grid.js" */
/** @import { Palette } from "./palette.js" */
import { deflectorOf, HOLE, listRobots } from "./grid.js";
import { GAME_COLOURS, ROBOT_COLOURS } from "./palette.js";

// Among coloured robots or deflectors, a robot without a colour must not pass for red, green or blue.
const COLOURLESS = "9";

/** In CSS pixels. In a smaller cell, a target or a deflector has no room for its letter. */
export const SMALLEST_LETTERED_CELL = 16;

/** @param {Color} color */
export const initialOf = (color) => color[0].toUpperCase();

/**
 * Two letters, since R alone is the notation's robot, and G its goal.
 * @param {Color} color
 */
export const markOfColor = (color) => initialOf(color) + color[1];

/** @param {Color} color */
export const lookOfColor = (color) => ({ mark: markOfColor(color), ...GAME_COLOURS[color], color });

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
 * What sentences call a robot: its color where that tells it apart, or else its label.
 * @type {(grid: Grid, robot: Robot) => string}
 */
export const nameOf = (grid, robot) => lookOf(grid, robot).color ?? robot;

/**
 * The name of the robot that must take the goal, or "any".
 * @type {(grid: Grid) => string}
 */
export const takerOf = (grid) => (grid.rules?.anyRobot ? "any" : nameOf(grid, "R"));

/**
 * The robot's colour for thin lines on the floor.
 * @type {(grid: Grid, robot: Robot, palette: Palette) => string}
 */
export function lineOf(grid, robot, palette) {
  const color = grid.colors?.[robot];
  return color ? palette.lines[color] : palette.arrows[hueOf(grid, robot)];
}
