// The board in a photograph, as if seen from straight above.

/** @typedef {{ x: number, y: number }} Point */

/**
 * The perspective that takes the unit square to four corners, given clockwise from the top left.
 * @type {(corners: Point[]) => (across: number, down: number) => Point}
 */
function perspectiveOf([a, b, c, d]) {
  const skew = { x: a.x - b.x + c.x - d.x, y: a.y - b.y + c.y - d.y };
  const area = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const g = (skew.x * (d.y - c.y) - (d.x - c.x) * skew.y) / area;
  const h = ((b.x - c.x) * skew.y - skew.x * (b.y - c.y)) / area;
  return (across, down) => {
    const [ofA, ofB, ofD] = [1 - across - down, (1 + g) * across, (1 + h) * down];
    const sum = ofA + ofB + ofD;
    return {
      x: (ofA * a.x + ofB * b.x + ofD * d.x) / sum,
      y: (ofA * a.y + ofB * b.y + ofD * d.y) / sum,
    };
  };
}

/**
 * What lies outside the photograph stays transparent.
 * @type {(photo: ImageData, corners: Point[], side: number) => ImageData}
 */
export function straighten({ width, height, data }, corners, side) {
  const square = new ImageData(side, side);
  const [from, to] = [new Uint32Array(data.buffer), new Uint32Array(square.data.buffer)];
  const sourceOf = perspectiveOf(corners);
  for (let row = 0; row < side; row++) {
    for (let col = 0; col < side; col++) {
      const { x, y } = sourceOf((col + 0.5) / side, (row + 0.5) / side);
      const isInside = x >= 0 && x < width && y >= 0 && y < height;
      if (isInside) to[row * side + col] = from[Math.floor(y) * width + Math.floor(x)];
    }
  }
  return square;
}
