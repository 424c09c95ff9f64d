/** @import { Point } from "./camera.js" */
/** @import { Pen } from "./pen.js" */
import { createBitmaps } from "./bitmap.js";
import { FONT } from "./pen.js";

/** @type {(context: CanvasRenderingContext2D) => Pen} */
export function canvasPen(context) {
  /** @param {string} colour */
  function fill(colour) {
    context.fillStyle = colour;
    context.fill();
  }

  /** @type {(colour: string, width: number, dashes?: number[]) => void} */
  function stroke(colour, width, dashes = []) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.lineCap = context.lineJoin = "round";
    context.setLineDash(dashes);
    context.stroke();
  }

  /** @type {(centre: Point, radius: number) => void} */
  function traceCircle({ x, y }, radius) {
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  /** @param {Point[]} points */
  function trace(points) {
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x, y);
  }

  return {
    bitmap: createBitmaps(context),
    rect(rect, colour, radius) {
      context.fillStyle = colour;
      if (!radius) return context.fillRect(...rect);
      context.beginPath();
      context.roundRect(...rect, radius);
      context.fill();
    },
    outline(rect, colour, width, radius) {
      context.beginPath();
      context.roundRect(...rect, radius);
      stroke(colour, width);
    },
    disc(centre, radius, colour) {
      traceCircle(centre, radius);
      fill(colour);
    },
    ring(centre, radius, colour, width) {
      traceCircle(centre, radius);
      stroke(colour, width);
    },
    line(points, colour, width, dashes) {
      trace(points);
      stroke(colour, width, dashes);
    },
    polygon(points, inside, edge, width) {
      trace(points);
      context.closePath();
      fill(inside);
      stroke(edge, width);
    },
    text(text, { x, y }, size, colour, weight) {
      context.font = `${weight} ${size}px ${FONT}`;
      context.textAlign = "center";
      context.fillStyle = colour;
      context.fillText(text, x, y);
    },
    clip(rect, draw) {
      context.save();
      context.beginPath();
      context.rect(...rect);
      context.clip();
      draw();
      context.restore();
    },
  };
}
