// The few shapes that every layer is made of. One pen paints a canvas, and one writes SVG.

/** @import { Point } from "./camera.js" */
/** @import { Scene } from "./scene.js" */

/** @typedef {[x: number, y: number, width: number, height: number]} Rect */

/**
 * Lines have round ends and joins. Text is centred over a point on its baseline.
 * @typedef {object} Pen
 * @property {(rect: Rect, colour: string, radius?: number) => void} rect
 * @property {(rect: Rect, colour: string, width: number, radius: number) => void} outline
 * @property {(centre: Point, radius: number, colour: string) => void} disc
 * @property {(centre: Point, radius: number, colour: string, width: number) => void} ring
 * @property {(points: Point[], colour: string, width: number, dashes?: number[]) => void} line
 * @property {(points: Point[], fill: string, edge: string, width: number) => void} polygon
 * @property {(text: string, at: Point, size: number, colour: string, weight: number) => void} text
 * @property {(rect: Rect, draw: () => void) => void} clip
 * @property {(scene: Scene, name: string, inputs: unknown[], pixelAt: (index: number) => number) => void} [bitmap]
 *   One pixel a cell, kept under `name` until one of `inputs` changes. A pen without it gets every
 *   cell drawn singly.
 */

// Without quotes, since resvg misreads a list that has them.
export const FONT =
  "-apple-system, BlinkMacSystemFont, Segoe UI, Roboto, Noto Sans, Liberation Sans, Arial, DejaVu Sans, sans-serif";
