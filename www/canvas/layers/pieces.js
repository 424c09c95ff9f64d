// The goal and the robots. Each keeps a legible size, however small the cells get.

/** @import { Cell, Robot } from "ricochet-robot" */
/** @import { Point } from "../camera.js" */
/** @import { Scene } from "../scene.js" */
import { listRobots, sameCell, waypoints } from "../../board/grid.js";
import { along, lengthOf } from "../arrow.js";
import { centreOf } from "../camera.js";
import { isNamedByColor, lineOf, lookOf } from "../looks.js";
import { cellRect, disc, label, ring } from "../scene.js";

/**
 * Among printed targets, robots are larger than the targets.
 * @type {(scene: Scene) => number}
 */
export const robotRadius = ({ cell, unit, view }) =>
  Math.max(cell * (view.targets ? 0.42 : 0.32), Math.min(cell * 0.38, 14 * unit), 7 * unit);

/** @param {Scene} scene */
export function drawGoalTile(scene) {
  const { context, grid, colours } = scene;
  if (scene.view.hidesGoal) return;
  context.fillStyle = colours.goalTile;
  context.fillRect(...cellRect(scene, grid.goal.row, grid.goal.col));
}

/** @type {(scene: Scene, text: string, line?: string, ink?: string) => void} */
export function drawGoalRing(scene, text, line = scene.colours.goal, ink = scene.colours.goalInk) {
  const { colours, unit } = scene;
  const centre = centreOf(scene, scene.grid.goal);
  const radius = robotRadius(scene);
  disc(scene, centre, radius, colours.goalTile);
  ring(scene, centre, radius, line, Math.max(2 * unit, radius * 0.15));
  const size = Math.min(Math.max(radius, 10 * unit), (radius * 2.7) / text.length);
  label(scene, text, centre, size, ink);
}

/**
 * Where G would mean green, the goal shows who must reach it.
 * @param {Scene} scene
 */
export function drawGoal(scene) {
  const { view, grid, colours } = scene;
  if (view.hidesGoal || view.targets?.some((target) => sameCell(target, grid.goal))) return;
  if (!isNamedByColor(grid)) return drawGoalRing(scene, "G");
  if (grid.rules?.anyRobot) return drawGoalRing(scene, "?", colours.lines.any, colours.ink);
  drawGoalRing(scene, lookOf(grid, "R").mark, lineOf(grid, "R", colours), colours.ink);
}

/** @type {(scene: Scene, robot: Robot, resting: Cell) => Point} */
function placeOf(scene, robot, resting) {
  const { motion } = scene.view;
  if (motion?.move.robot !== robot) return centreOf(scene, resting);
  const time = Math.max(0, Math.min(1, (scene.now - motion.start) / motion.duration));
  const way = waypoints(motion.move).map((cell) => centreOf(scene, cell));
  return along(way, lengthOf(way) * time * time * (3 - 2 * time));
}

/**
 * Marks where each robot started. It is hidden until the robot leaves.
 * @param {Scene} scene
 */
export function drawStarts(scene) {
  const { view, grid, colours } = scene;
  if (view.route?.style !== "solution") return;
  const radius = robotRadius(scene) * 0.8;
  for (const [robot, cell] of listRobots(grid.robots)) {
    ring(scene, centreOf(scene, cell), radius, `${lineOf(grid, robot, colours)}70`, radius * 0.14);
  }
}

/** @param {Scene} scene */
export function drawRobots(scene) {
  const { view, grid, colours, unit } = scene;
  const radius = robotRadius(scene);
  for (const [robot, resting] of listRobots(view.robots).toReversed()) {
    const centre = placeOf(scene, robot, resting);
    const { mark, fill, ink } = lookOf(grid, robot);
    if (robot === view.selected) {
      const width = Math.max(2 * unit, radius * 0.1);
      // Among the game's small cells, a halo would hide the walls.
      if (!view.targets) disc(scene, centre, radius + 2.4 * width, colours.floor);
      ring(scene, centre, radius + 1.9 * width, colours.ink, width);
    } else {
      disc(scene, { x: centre.x, y: centre.y + radius * 0.12 }, radius, colours.shadow);
    }
    disc(scene, centre, radius, fill);
    if (radius > 14 * unit) ring(scene, centre, radius * 0.8, "#ffffff40", radius * 0.05);
    const size = Math.max(radius * 0.95, 10 * unit) * (mark.length > 1 ? 0.85 : 1);
    label(scene, mark, centre, size, ink);
  }
}
