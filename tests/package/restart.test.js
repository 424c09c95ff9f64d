// Whatever unwinds through the module, the next call finds a sound one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parse, solve } from "ricochet-robot";
import { naiveSolve, room, SAMPLE } from "./naive.js";
import { root, run } from "./project.js";

const TEAM = room(5, "R12");
const FEWEST = naiveSolve(TEAM);

/** What a script prints, in a process whose module has not started. */
const script = (code) =>
  run(
    process.execPath,
    ["--input-type=module", "-e", `import { path, solve } from "ricochet-robot"; ${code}`],
    root,
    120_000,
  );

test("a stack overflow in the caller breaks nothing", () => {
  const output = script(`
    const a = () => { solve(["R.D", "..G"]); a(); };
    try { a(); } catch {}
    console.log(solve(["R" + ".".repeat(20000) + "G"]));`);
  assert.equal(output, "1");
});

test("nor does one that interrupts the module's start, again and again", () => {
  const output = script(`
    const b = () => { try { b(); } catch { path(["R1", ".G"]); } };
    b();
    console.log(path(["R1", ".G"]).length);`);
  assert.equal(output, "2");
});

test("an overflow at any point of a search gives the right answer or an error", () => {
  const output = script(`
    const answers = new Set();
    const search = () => answers.add(solve(${JSON.stringify(TEAM)}, { onProgress() {} }));
    search();
    let failures = 0;
    // Each level tries with a little more of the stack than the last.
    const descend = () => { try { descend(); } catch { failures++; search(); } };
    while (failures < 200) descend();
    search();
    console.log([...answers].join());`);
  assert.equal(output, `${FEWEST}`);
});

const failure = new Error("no height");
const broken = {
  ...parse("RG"),
  get height() {
    throw failure;
  },
};

test("what a getter throws comes back unchanged", () => {
  assert.throws(
    () => solve(broken),
    (error) => error === failure,
  );
  assert.equal(solve(TEAM), FEWEST);
});

test("a call under way on the dropped instance ends in an error", () => {
  const breakModule = () => assert.throws(() => solve(broken), failure);
  const options = {
    get goalStops() {
      breakModule();
      return false;
    },
  };
  for (const board of [SAMPLE, TEAM]) {
    assert.throws(() => solve(board, { onProgress: breakModule }), /This call was lost/);
    assert.throws(() => solve(board, { onProgress: () => solve(broken) }), failure);
    assert.throws(() => solve(board, options), /This call was lost/);
  }
  assert.equal(solve(SAMPLE), 7);
});

test("an ordinary error inside a call leaves that call alone", () => {
  const onProgress = () => assert.throws(() => solve("R"), { code: "no-goal" });
  assert.equal(solve(TEAM, { onProgress }), FEWEST);
});

test("a getter may call the package while the rows are being copied", () => {
  const rows = new Proxy(SAMPLE, {
    get(target, key) {
      assert.equal(solve(room(200, "R")), naiveSolve(room(200, "R")));
      return target[key];
    },
  });
  assert.equal(solve(rows), 7);
});
