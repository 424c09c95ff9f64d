import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { readPhoto } from "ricochet-robot/photo";
import { photograph } from "./camera.js";

const tiles = ["green-a", "yellow-b", "red-b", "blue-b"];
const picture = photograph({ tiles });
const blank = (width, height) => ({ width, height, data: new Uint8Array(4 * width * height) });
const withCorner = (corner) => ({ corners: picture.corners.with(2, corner) });

test("bad arguments are named, and the next call works", () => {
  const cases = [
    [TypeError, /^pixels must be an object/, undefined],
    [TypeError, /^pixels\.width .* "480"/, { ...picture, width: "480" }],
    [RangeError, /^pixels\.height .* 1\.5/, { ...picture, height: 1.5 }],
    [RangeError, /^pixels\.width .* 0\./, blank(0, 3)],
    [RangeError, /more than 50 million/, { ...picture, width: 10_000, height: 5_001 }],
    [RangeError, /must have 1920 bytes.* has 768000/, { ...picture, height: 1 }],
    [TypeError, /^pixels\.data .* an array/, { width: 1, height: 1, data: [0, 0, 0, 0] }],
    [TypeError, /Float32Array/, { width: 1, height: 1, data: new Float32Array(4) }],
    [TypeError, /^options must be an object/, picture, null],
    [TypeError, /unknown key, "corner"/, picture, { corner: [] }],
    [TypeError, /^corners must be an array/, picture, { corners: {} }],
    [RangeError, /^corners\.length must be 4/, picture, { corners: [] }],
    [TypeError, /^corners\[2\] must be an object/, picture, withCorner([1, 2])],
    [RangeError, /^corners\[2\]\.y .* NaN/, picture, withCorner({ x: 1, y: NaN })],
  ];
  for (const [{ name }, message, ...given] of cases) {
    assert.throws(() => readPhoto(...given), { name, message });
  }
  assert.deepEqual(readPhoto(picture).tiles, tiles);
});

test("pictures of odd sizes, blank or of noise, are null", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed >> 8;
  };
  for (const size of ["1x1", "47x47", "48x48", "97x96", "1x70000", "4001x150", "333x777"]) {
    const empty = blank(...size.split("x").map(Number));
    for (const pixels of [empty, { ...empty, data: empty.data.map(random) }]) {
      assert.equal(readPhoto(pixels), null, size);
      assert.equal(readPhoto(pixels, { corners: picture.corners }), null, size);
    }
  }
});

test("corners that enclose no board are null", () => {
  const shapes = [
    () => ({ x: 5, y: 5 }),
    ({ x }) => ({ x, y: x }),
    ({ x, y }) => ({ x: x / 100, y: y / 100 }),
    ({ x, y }) => ({ x: x - 1e4, y }),
    ({ x, y }) => ({ x: x * 1e15, y: y * 1e15 }),
    ({ x, y }) => ({ x: (x - 200) * 1e300, y: (y - 200) * 1e300 }),
  ];
  for (const shape of shapes) {
    assert.equal(readPhoto(picture, { corners: picture.corners.map(shape) }), null, `${shape}`);
  }
});

test("the pixels may be part of a Buffer, and are left as they were", () => {
  const data = Buffer.concat([Buffer.alloc(3), Buffer.from(picture.data)]).subarray(3);
  assert.deepEqual([{ ...picture, data }].map(readPhoto), [readPhoto(picture)]);
  assert.ok(data.equals(Buffer.from(picture.data)));
});

test("the entry can be required", () => {
  const required = createRequire(import.meta.url)("ricochet-robot/photo");
  assert.deepEqual(required.readPhoto(picture).tiles, tiles);
});
