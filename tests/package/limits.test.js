import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { generate, path, SearchLimitError, solve } from "ricochet-robot";
import { room, SAMPLE } from "./naive.js";

const ENDLESS = room(101, "R1234");

for (const [options, code] of [
  [{ timeLimitMs: 20 }, "time-limit"],
  [{ memoryLimitMb: 4 }, "memory-limit"],
]) {
  test(`a search ends in ${code}, and the next one works`, () => {
    assert.throws(
      () => path(ENDLESS, options),
      (error) => error instanceof SearchLimitError && error.code === code && error.atLeast >= 2,
    );
    assert.equal(solve(room(5, "R12")), solve(room(5, "R12"), { timeLimitMs: Infinity }));
  });
}

test("an engine that refuses memory gives the same error, and the memory is used again", () => {
  const script = `
    const { solve } = require("ricochet-robot");
    const failures = [1, 2, 3].map(() => {
      try { solve(${JSON.stringify(ENDLESS)}) } catch (error) { return [error.code, error.atLeast] }
    });
    console.log(JSON.stringify({ failures, next: solve(${JSON.stringify(SAMPLE)}) }));`;
  const flags = ["--wasm-max-mem-pages=400", "--input-type=commonjs", "-e", script];
  const { failures, next } = JSON.parse(
    execFileSync(process.execPath, flags, { encoding: "utf8" }),
  );
  for (const [code, atLeast] of failures) {
    assert.equal(code, "memory-limit");
    assert.ok(atLeast >= 8 && Math.abs(atLeast - failures[0][1]) <= 1);
  }
  assert.equal(next, 7);
});

for (const [name, board] of [
  ["one robot", SAMPLE],
  ["helpers", room(9, "R12")],
]) {
  test(`onProgress may call the package (${name})`, () => {
    const depths = [];
    const onProgress = ({ atLeast, positions }) => {
      assert.equal(solve(["R..", "..G"]), 2);
      assert.equal(solve(["R1.", ".G."]), 3);
      assert.equal(typeof positions, "number");
      depths.push(atLeast);
    };
    assert.deepEqual(path(board, { onProgress }), path(board));
    assert.ok(depths.length >= 5);
    assert.equal(depths.at(-1), solve(board));
  });

  test(`what onProgress throws comes back unchanged (${name})`, () => {
    for (const thrown of [new Error("enough"), "text", undefined, null]) {
      const onProgress = () => {
        throw thrown;
      };
      for (let round = 0; round < 3000; round++) {
        assert.throws(
          () => solve(board, { onProgress }),
          (error) => error === thrown,
        );
      }
    }
    assert.equal(solve(SAMPLE), 7);
  });
}

test("generate keeps to the limits too", () => {
  const request = { height: 16, width: 16, moves: 60, helpers: 3, seed: 1 };
  assert.throws(() => generate({ ...request, timeLimitMs: 20 }), {
    code: "time-limit",
    atLeast: 0,
  });
  assert.throws(() => generate({ ...request, memoryLimitMb: 0.01 }), { code: "memory-limit" });
  assert.throws(() => generate({ ...request, onProgress: () => assert.fail("seen") }), /seen/);
});
