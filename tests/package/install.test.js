import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { SAMPLE } from "./naive.js";
import { emptyProject, fixtures, installedProject, npm, root, run, tool } from "./project.js";

const { folder, write, node, tarball } = installedProject();
const installed = join(folder, "node_modules", "ricochet-robot");
const CALL = `solve(${JSON.stringify(SAMPLE)})`;

test("Node: import and require, of both entries", () => {
  const use = `later.${CALL}.then((moves) => console.log(main.${CALL}, moves));
    later.solve("R").catch((error) => (process.exitCode = error instanceof main.BoardError ? 0 : 1));`;
  write(
    "a.mjs",
    `import * as main from "ricochet-robot"; import * as later from "ricochet-robot/async"; ${use}`,
  );
  write(
    "a.cjs",
    `const main = require("ricochet-robot"), later = require("ricochet-robot/async"); ${use}`,
  );
  assert.deepEqual([node("a.mjs"), node("a.cjs")], ["7 7", "7 7"]);
});

test("the main entry works as one file, copied anywhere", () => {
  cpSync(join(installed, "dist", "index.js"), join(folder, "copy.js"));
  write("b.js", `import { solve } from "./copy.js"; console.log(${CALL})`);
  assert.equal(node("b.js"), "7");
});

test("the tarball has no script that npm would run on install, or warn about", () => {
  const { scripts } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  for (const name of ["preinstall", "install", "postinstall", "prepare"]) {
    assert.equal(scripts[name], undefined);
  }
});

test("npx runs the command", () => {
  write("level.txt", SAMPLE.join("\n"));
  assert.equal(npm(["exec", "--no", "--", "ricochet-robot", "solve", "level.txt"], folder), "7");
});

test("a strict TypeScript project without DOM types", () => {
  const files = ["consumer", "async-consumer"].flatMap((name) =>
    [`${name}.ts`, `${name}.cts`].map((file) => {
      cpSync(join(fixtures, `${name}.ts`), join(folder, file));
      return file;
    }),
  );
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    noEmit: true,
    module: "nodenext",
    lib: ["es2020"],
    types: [],
  };
  write("tsconfig.json", JSON.stringify({ compilerOptions, files }));
  assert.equal(tool("tsc", ["--project", folder]), "");
});

test("publint and attw find nothing", () => {
  assert.match(tool("publint", ["--strict", tarball]), /All good/);
  assert.match(tool("attw", [tarball]), /No problems found/);
});

test("the entry is under 260 KB gzipped, the async one adds under 20, and neither has dependencies", () => {
  const sizes = ["index.js", "async.js"].map(
    (file) => gzipSync(readFileSync(join(installed, "dist", file))).length,
  );
  assert.ok(sizes[0] < 260_000 && sizes[1] < 20_000, `${sizes} bytes`);
  assert.equal(npm(["ls", "--all", "--parseable"], folder).split("\n").length, 2);
});

test("every link within the packed README and docs leads to a file and a heading", () => {
  const anchors = (file) =>
    [...readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d _-]/gu, "")
        .replaceAll(" ", "-"),
    );
  const pages = readdirSync(installed, { recursive: true }).filter((file) => file.endsWith(".md"));
  assert.ok(pages.length > 1);
  const dead = pages.flatMap((page) => {
    const file = join(installed, page);
    const prose = readFileSync(file, "utf8").replace(/^```.*?^```|`[^`\n]*`/gms, "");
    return [...prose.matchAll(/(?:\]\(|src="|^\[.*\]: )(?!https?:)([^\s)"#]*)#?([^\s)"]*)/gm)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(file), path) : file;
        return !existsSync(target) || (anchor && !anchors(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`);
  });
  assert.deepEqual(dead, []);
});

const skip = !process.env.CI && "it compiles both modules again: set CI=true to run it";

test("an install from a git URL builds the package", { skip }, () => {
  const source = emptyProject().folder;
  const files = run("git", ["ls-files", "--cached", "--others", "--exclude-standard"], root).split(
    "\n",
  );
  for (const file of files.filter((name) => existsSync(join(root, name)))) {
    cpSync(join(root, file), join(source, file));
  }
  const identity = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "-c",
    "commit.gpgsign=false",
  ];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "All"]])
    run("git", args, source);

  // The dependencies come ready compiled, from the build that preceded the tests.
  const target = emptyProject().folder;
  for (const part of ["release", "tool", "wasm32-unknown-unknown/release"]) {
    const built = join(root, "target", part);
    if (existsSync(built)) {
      cpSync(built, join(target, part), { recursive: true, preserveTimestamps: true });
    }
  }
  process.env.CARGO_TARGET_DIR = target;
  process.env.npm_config_allow_git = "root";
  const project = emptyProject();
  npm(
    ["install", "--prefer-offline", "--no-audit", `git+${pathToFileURL(source)}`],
    project.folder,
  );
  assert.equal(project.node("-p", `require("ricochet-robot").${CALL}`), "7");
  assert.ok(existsSync(join(project.folder, "node_modules", ".bin", "ricochet-robot")));
});
