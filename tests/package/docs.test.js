import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";
import { format, generate, path } from "ricochet-robot";
import { svg } from "ricochet-robot/svg";
import { SAMPLE } from "./naive.js";
import { examples, installedProject, root } from "./project.js";

const { folder, write, node } = installedProject();
for (const [name, code] of Object.entries(examples("docs/recipes.md"))) write(name, code);
const load = (name) => import(pathToFileURL(join(folder, name)));

for (const document of ["README.md", "docs/api.md", "docs/async.md"]) {
  test(`${document}: each example prints what its comments say`, () => {
    const blocks = Object.values(examples(document));
    assert.ok(blocks.length > 0);
    for (const code of blocks) {
      write("example.js", code);
      const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
      assert.deepEqual(node("example.js").split("\n"), promised);
    }
  });
}

test("the README's picture is what svg draws today", () => {
  const picture = readFileSync(join(root, "docs", "board.svg"), "utf8");
  assert.equal(picture.trimEnd(), svg(SAMPLE, { moves: path(SAMPLE) }));
});

test("the level can be won by following its hints", () => {
  const play = (keys) => {
    const input = keys.map((key) => `${key}\n`).join("");
    return spawnSync(process.execPath, ["level.js"], { cwd: folder, input, encoding: "utf8" })
      .stdout;
  };
  const fewest = Number(readFileSync(join(folder, "level.js"), "utf8").match(/moves: (\d+)/)[1]);
  const keys = [];
  for (let move = 0; move < fewest; move++) {
    keys.push(play([...keys, "hint"]).match(/Try (\w+)/)[1]);
  }
  assert.match(
    play(["sideways", keys[0], "undo", ...keys]),
    new RegExp(`Solved in ${fewest} moves`),
  );
});

test("the server's check accepts the solutions of the first recipe's levels", async () => {
  const { checkSubmission } = await load("check.js");
  const recipe = readFileSync(join(folder, "level.js"), "utf8");
  const request = runInThisContext(recipe.match(/generate(\(.*?\));/s)[1]);
  for (let seed = 0; seed < 100; seed++) {
    const board = generate({ ...request, seed });
    const body = JSON.stringify(path(board, { goalStops: true }));
    for (const stored of [JSON.parse(JSON.stringify(board)), format(board)]) {
      const verdict = checkSubmission({ board: stored, fewest: request.moves }, body);
      assert.deepEqual(verdict, { ok: true, moves: request.moves, perfect: true });
    }
  }
});

test("the server's check scores real solutions and refuses the rest", async () => {
  const { checkSubmission } = await load("check.js");
  const board = generate({ height: 8, width: 8, moves: 6, helpers: 1, seed: 1 });
  const check = (moves) => checkSubmission({ board, fewest: 6 }, JSON.stringify(moves));
  assert.deepEqual(check(path(board)), { ok: true, moves: 6, perfect: true });
  const stranger = { robot: "9", direction: "up" };
  for (const moves of [
    path(board).slice(0, -1),
    ["north"],
    [stranger],
    {},
    null,
    Array(5000).fill("up"),
  ]) {
    assert.equal(check(moves).ok, false);
  }
  assert.equal(checkSubmission({ board, fewest: 6 }, "[").ok, false);
  const pit = { board: "oR.G\n@legend o=hole", fewest: 1 };
  assert.equal(checkSubmission(pit, '["left", "right"]').reason, "Move 1 breaks a rule.");
});

test("the check of Tiled maps fails when a level's par changes or it has no solution", () => {
  mkdirSync(join(folder, "maps"));
  const save = (name, par, data) => {
    const layers = [
      { type: "objectgroup", objects: [] },
      { type: "tilelayer", name: "Level", width: 4, height: 3, data: data.flat() },
    ];
    const properties = [{ name: "par", type: "int", value: par }];
    write(join("maps", name), JSON.stringify({ width: 4, height: 3, layers, properties }));
  };
  const check = () => {
    const done = spawnSync(process.execPath, ["levels.js", "maps"], { cwd: folder });
    return [done.status, `${done.stdout}`.trim().split("\n")];
  };
  const flippedRock = 12 + 2 ** 31;
  const level = [
    [1, 0, flippedRock, 1],
    [3, 1, 1, 1],
    [1, 12, 1, 4],
  ];
  save("a.tmj", 2, level);
  write(join("maps", "notes.txt"), "Not a map.");
  assert.deepEqual(check(), [0, ["a.tmj: 2 moves"]]);

  for (const [par, data, line] of [
    [3, level, /^b\.json: 2 moves, but its par is 3$/],
    [2, level.with(1, [3, 1, 1, 12]).with(2, [1, 1, 12, 4]), /^b\.json: no solution$/],
    [2, level.with(0, [1, 77, 1, 1]), /^b\.json: .*row 1, column 2/],
  ]) {
    save("b.json", par, data);
    const [status, [first, second]] = check();
    assert.deepEqual([status, first], [1, "a.tmj: 2 moves"]);
    assert.match(second, line);
  }
});
