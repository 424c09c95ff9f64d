// How each robot is told apart, on the canvas and beside it. No robot relies on its colour alone.

/** @import { Color, Robot } from "ricochet-robot" */
/** @import { Grid } from "../board/grid.js" */
/** @import { Palette } from "./palette.js" */
import { listRobots } from "../board/grid.js";
import { GAME_COLOURS, ROBOT_COLOURS } from "./palette.js";

/** @typedef {Pick<Grid, "robots" | "colors">} Cast */

// Among coloured robots, one without a colour must not pass for red, green or blue.
const COLOURLESS = "9";

/** @param {Color} color */
export const initialOf = (color) => color[0].toUpperCase();

/** @param {Color} color */
export const lookOfColor = (color) => ({ mark: initialOf(color), ...GAME_COLOURS[color], color });

/** @param {Cast} cast */
export function isNamedByColor({ robots, colors }) {
  const worn = listRobots(robots).map(([robot]) => colors?.[robot]);
  return !worn.includes(undefined) && new Set(worn).size === worn.length;
}

/** @type {(cast: Cast, robot: Robot) => Robot} */
const hueOf = ({ colors = {} }, robot) => (Object.keys(colors).length > 0 ? COLOURLESS : robot);

/**
 * `color` is set when it is the robot's name, as it is when every robot has its own.
 * @type {(cast: Cast, robot: Robot) => { mark: string, fill: string, ink: string, color?: Color }}
 */
export function lookOf(cast, robot) {
  const color = cast.colors?.[robot];
  if (!color) return { mark: robot, fill: ROBOT_COLOURS[hueOf(cast, robot)], ink: "#ffffff" };
  if (isNamedByColor(cast)) return lookOfColor(color);
  return { mark: robot + color[0], ...GAME_COLOURS[color] };
}

/**
 * The robot's colour for thin lines on the floor.
 * @type {(cast: Cast, robot: Robot, palette: Palette) => string}
 */
export function lineOf(cast, robot, palette) {
  const color = cast.colors?.[robot];
  return color ? palette.lines[color] : palette.arrows[hueOf(cast, robot)];
}
