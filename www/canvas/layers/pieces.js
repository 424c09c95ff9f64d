// The goal and the robots. Each keeps a legible size, however small the cells get.

/** @import { Cell, Robot } from "ricochet-robot" */
/** @import { Scene } from "../scene.js" */
import { listRobots } from "../../board/grid.js";
import { shownRobots } from "../../state/derived.js";
import { centreOf } from "../camera.js";
import { ROBOT_COLOURS } from "../palette.js";
import { cellRect, disc, label, ring } from "../scene.js";

/** @type {(scene: Scene) => number} */
export const robotRadius = ({ cell, unit }) =>
  Math.max(cell * 0.32, Math.min(cell * 0.38, 14 * unit), 7 * unit);

/** @param {Scene} scene */
export function drawGoalTile(scene) {
  const { context, grid, colours } = scene;
  context.fillStyle = colours.goalTile;
  context.fillRect(...cellRect(scene, grid.goal.row, grid.goal.col));
}

/** @param {Scene} scene */
export function drawGoal(scene, text = "G") {
  const { colours, unit } = scene;
  const centre = centreOf(scene, scene.grid.goal);
  const radius = robotRadius(scene);
  const width = Math.max(2 * unit, radius * 0.15);
  disc(scene, centre, radius, colours.goalTile);
  ring(scene, centre, radius, colours.goal, width);
  const size = Math.min(Math.max(radius, 10 * unit), (radius * 2.7) / text.length);
  label(scene, text, centre, size, colours.goalInk);
}

/** @type {(scene: Scene, robot: Robot, resting: Cell) => Cell} */
function placeOf({ state: { motion }, now }, robot, resting) {
  if (motion?.move.robot !== robot) return resting;
  const time = Math.max(0, Math.min(1, (now - motion.start) / motion.duration));
  const share = time * time * (3 - 2 * time);
  const { from, to } = motion.move;
  return {
    row: from.row + (to.row - from.row) * share,
    col: from.col + (to.col - from.col) * share,
  };
}

/**
 * Marks where each robot started. It is hidden until the robot leaves.
 * @param {Scene} scene
 */
export function drawStarts(scene) {
  if (scene.state.mode !== "solve") return;
  const radius = robotRadius(scene) * 0.8;
  for (const [robot, cell] of listRobots(scene.grid.robots)) {
    ring(scene, centreOf(scene, cell), radius, `${scene.colours.arrows[robot]}70`, radius * 0.14);
  }
}

/** @param {Scene} scene */
export function drawRobots(scene) {
  const { state, colours, unit } = scene;
  const radius = robotRadius(scene);
  const robots = listRobots(shownRobots(state));
  for (const [robot, resting] of robots.toReversed()) {
    const centre = centreOf(scene, placeOf(scene, robot, resting));
    if (state.mode === "play" && robots.length > 1 && robot === state.selected) {
      const width = Math.max(2 * unit, radius * 0.1);
      disc(scene, centre, radius + 2.4 * width, colours.floor);
      ring(scene, centre, radius + 1.9 * width, colours.ink, width);
    } else {
      disc(scene, { x: centre.x, y: centre.y + radius * 0.12 }, radius, colours.shadow);
    }
    disc(scene, centre, radius, ROBOT_COLOURS[robot]);
    if (radius > 14 * unit) ring(scene, centre, radius * 0.8, "#ffffff40", radius * 0.05);
    label(scene, robot, centre, Math.max(radius * 0.95, 10 * unit), "#ffffff");
  }
}
