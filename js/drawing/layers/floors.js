// Land, holes and deflectors. A new kind of floor needs only an entry in KINDS.

import { centreOf } from "../camera.js";
/** @import { Cell } from "../../types.js" */
/** @import { Palette } from "../palette.js" */
/** @import { Scene } from "../scene.js" */
import { deflectorOf, FLOOR, HOLE, LAND } from "../grid.js";
import { markOfColor, SMALLEST_LETTERED_CELL } from "../looks.js";
import { cellRect, eachVisibleCell, label } from "../scene.js";

/**
 * @typedef {object} Kind
 * @property {(floor: number) => boolean} has
 * @property {(colours: Palette, floor: number) => string} colour
 * @property {(scene: Scene, at: Cell, colour: string, floor: number) => void} draw
 */

// Smaller cells than this get a flat colour.
const SMALLEST_DRAWN_CELL = 5;
// Where land has its grains, in cells from the centre. A piece on it leaves them in view.
const GRAINS = [-0.36, 0.36].flatMap((x) => [-0.36, 0.36].map((y) => ({ x, y })));

/** @type {Kind["draw"]} */
function drawFlat(scene, { row, col }, colour) {
  scene.pen.rect(cellRect(scene, row, col), colour);
}

/** @type {Kind["draw"]} */
function drawLand(scene, at, colour, floor) {
  const { cell, unit, colours } = scene;
  drawFlat(scene, at, colour, floor);
  if (cell < SMALLEST_LETTERED_CELL * unit) return;
  const { x, y } = centreOf(scene, at);
  for (const grain of GRAINS) {
    scene.pen.disc({ x: x + grain.x * cell, y: y + grain.y * cell }, cell * 0.035, colours.grain);
  }
}

/** @type {Kind["draw"]} */
function drawHole(scene, at, colour) {
  const { x, y } = centreOf(scene, at);
  scene.pen.disc({ x, y }, scene.cell * 0.42, scene.colours.holeRim);
  scene.pen.disc({ x, y: y + scene.cell * 0.03 }, scene.cell * 0.36, colour);
}

/** @type {Kind["draw"]} */
function drawDeflector(scene, at, colour, floor) {
  const { cell, unit } = scene;
  const { slant, color } = deflectorOf(floor) ?? {};
  const { x, y } = centreOf(scene, at);
  const [across, down] = [cell * 0.36, cell * (slant === "/" ? -0.36 : 0.36)];
  const ends = [-1, 1].map((side) => ({ x: x + side * across, y: y + side * down }));
  scene.pen.line(ends, colour, Math.max(1.5 * unit, cell * 0.13));
  if (!color || cell < SMALLEST_LETTERED_CELL * unit) return;
  const corner = { x: x + cell * 0.23 * Math.sign(down), y: y - cell * 0.29 };
  label(scene, markOfColor(color), corner, Math.max(8 * unit, cell * 0.28), colour);
}

/** @type {Kind[]} */
const KINDS = [
  { has: (floor) => floor === LAND, colour: ({ land }) => land, draw: drawLand },
  { has: (floor) => floor === HOLE, colour: ({ hole }) => hole, draw: drawHole },
  {
    has: (floor) => deflectorOf(floor) !== undefined,
    colour({ lines, wall }, floor) {
      const color = deflectorOf(floor)?.color;
      return color ? lines[color] : wall;
    },
    draw: drawDeflector,
  },
];

/** @param {number} floor */
const kindOf = (floor) => KINDS.find(({ has }) => has(floor));

/** @type {(colours: Palette, floor: number) => string | undefined} */
export const floorColour = (colours, floor) => kindOf(floor)?.colour(colours, floor);

/** @type {(scene: Scene, at: Cell, floor: number) => void} */
function drawFloorOf(scene, at, floor) {
  const kind = kindOf(floor);
  if (!kind) return;
  const draw = scene.cell < SMALLEST_DRAWN_CELL * scene.unit ? drawFlat : kind.draw;
  draw(scene, at, kind.colour(scene.colours, floor), floor);
}

/** @param {Scene} scene */
export function drawFloors(scene) {
  if (!scene.detailed) return;
  eachVisibleCell(scene, (index, row, col) => {
    const floor = scene.grid.cells[index] & FLOOR;
    if (floor) drawFloorOf(scene, { row, col }, floor);
  });
}
