import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

for (const [entry, budget] of Object.entries({ svg: 12_000, board: 30_000 })) {
  test(`${entry}.js gzips to at most ${budget} bytes`, () => {
    const { length } = gzipSync(readFileSync(new URL(`../../dist/${entry}.js`, import.meta.url)));
    assert.ok(length <= budget, `It takes ${length}.`);
  });
}
