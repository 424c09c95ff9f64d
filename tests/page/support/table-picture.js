// Pictures of a table with the board game on it, drawn by the browser.

import { gameBoard } from "ricochet-robot";

/** Runs in the page. */
async function paint({ board, robots, turns, middle }) {
  const canvas = new OffscreenCanvas(1200, 900);
  const context = canvas.getContext("2d");
  const fill = (colour, ...rect) => {
    context.fillStyle = colour;
    context.fillRect(...rect);
  };
  fill("#4a3526", 0, 0, canvas.width, canvas.height);
  if (board) {
    context.translate(middle.x * canvas.width, middle.y * canvas.height);
    context.rotate((turns * Math.PI) / 2 + 0.04);
    context.scale(45, 45);
    context.translate(-8, -8);
    fill("#333", -0.15, -0.15, 16.3, 16.3);
    fill("#a9a59c", 0, 0, 16, 16);
    for (let at = 0; at < 256; at++)
      fill("#ddd8cc", (at % 16) + 0.03, (at >> 4) + 0.03, 0.94, 0.94);
    for (const { row, col } of board.blocks) fill("#444", col, row, 1, 1);
    for (const { row, col, side } of board.walls) {
      if (side === "right") fill("#333", col + 0.91, row, 0.18, 1);
      else fill("#333", col, row + 0.91, 1, 0.18);
    }
    const paints = { red: "#c8201e", green: "#1e8c3c", blue: "#1e46be", yellow: "#ebc814" };
    for (const [color, { row, col }] of Object.entries(robots)) {
      context.fillStyle = paints[color];
      context.beginPath();
      context.arc(col + 0.5, row + 0.5, 0.38, 0, 2 * Math.PI);
      context.fill();
    }
  }
  const blob = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  await new Promise((resolve) => reader.addEventListener("load", resolve));
  return reader.result.split(",")[1];
}

// An Exif segment of one entry: orientation 6, which asks for a quarter turn to the right.
const ON_ITS_SIDE = Buffer.from(
  "ffe10022457869660000" + "4d4d002a00000008" + "0001011200030000000100060000" + "00000000",
  "hex",
);

/**
 * A JPEG file, as `setInputFiles` takes it. The board is turned to the right `turns` times, and a
 * camera `onItsSide` stores it with one turn fewer. Without a game, the table is bare.
 */
export async function pictureOf(page, game, options = {}) {
  const { turns = 0, onItsSide = false, middle = { x: 0.5, y: 0.5 } } = options;
  const scene = {
    board: game && gameBoard({ ...game, target: { ...game.target, color: "any" } }),
    robots: game?.robots,
    middle,
  };
  const text = await page.evaluate(paint, { ...scene, turns: turns - Number(onItsSide) });
  const jpeg = Buffer.from(text, "base64");
  const parts = onItsSide ? [jpeg.subarray(0, 2), ON_ITS_SIDE, jpeg.subarray(2)] : [jpeg];
  return { name: "table.jpg", mimeType: "image/jpeg", buffer: Buffer.concat(parts) };
}
