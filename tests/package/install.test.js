import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { room, SAMPLE } from "./naive.js";
import { emptyProject, examples, installedProject, npm, root, run, tool } from "./project.js";

const { folder, write, node, tarball } = installedProject();
const ENTRY = "./node_modules/ricochet-robot/dist/index.js";
const CALL = `solve(${JSON.stringify(SAMPLE)})`;
cpSync(join(root, "tests/package/fixtures"), folder, { recursive: true });

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
after(() => browser.close());

/** Serves a folder of the project as plain files, and returns the title that the page sets. */
async function titleOf(outDir, file = "") {
  const server = await vite.preview({
    root: folder,
    configFile: false,
    logLevel: "error",
    build: { outDir },
    preview: { port: 0 },
  });
  const page = await browser.newPage();
  try {
    await page.goto(server.resolvedUrls.local[0] + file);
    await page.waitForFunction(() => document.title !== "");
    return await page.title();
  } finally {
    await page.close();
    await server.close();
  }
}

async function viteBuild(script, outDir) {
  write("index.html", `<script type="module" src="./${script}"></script>`);
  await vite.build({ root: folder, configFile: false, logLevel: "error", build: { outDir } });
  return outDir;
}

test("Node: import and require", () => {
  write("a.mjs", `import { solve } from "ricochet-robot"; console.log(${CALL})`);
  write("a.cjs", `const { solve } = require("ricochet-robot"); console.log(${CALL})`);
  assert.deepEqual([node("a.mjs"), node("a.cjs")], ["7", "7"]);
});

test("a Vite build", async () => {
  assert.match(await titleOf(await viteBuild("use.js", "vite")), /^7 (left|down)$/);
});

test("an esbuild bundle, minified", async () => {
  await esbuild.build({
    absWorkingDir: folder,
    entryPoints: ["use.js"],
    outfile: "bundle.js",
    bundle: true,
    minify: true,
  });
  write("bundle.html", '<script src="bundle.js"></script>');
  assert.match(await titleOf(".", "bundle.html"), /^7 (left|down)$/);
});

test("a plain module script", async () => {
  write(
    "plain.html",
    `<script type="module">import { solve } from "${ENTRY}"; document.title = ${CALL}</script>`,
  );
  assert.equal(await titleOf(".", "plain.html"), "7");
});

test("a plain module worker", async () => {
  write("plain-worker.js", `import { solve } from "${ENTRY}"; postMessage(${CALL})`);
  const start = 'new Worker("plain-worker.js", { type: "module" })';
  write(
    "worker.html",
    `<script>${start}.onmessage = ({ data }) => (document.title = data)</script>`,
  );
  assert.equal(await titleOf(".", "worker.html"), "7");
});

test("the worker recipe answers, reports, fails and is cancelled", async () => {
  for (const [name, code] of Object.entries(examples("docs/recipes.md"))) write(name, code);
  write(
    "app.js",
    `import { pathInWorker } from "./path-in-worker.js";
    const controller = new AbortController();
    const onProgress = ({ atLeast }) => atLeast >= 5 && controller.abort();
    Promise.all([
      pathInWorker(${JSON.stringify(SAMPLE)}).then((moves) => moves.length),
      pathInWorker("R..").catch((error) => error.code),
      pathInWorker(${JSON.stringify(room(101, "R1234"))}, { onProgress, signal: controller.signal })
        .catch((error) => error.name),
    ]).then((results) => (document.title = results.join(" ")));`,
  );
  assert.equal(await titleOf(await viteBuild("app.js", "recipe")), "7 no-goal AbortError");
});

test("a strict TypeScript project without DOM types", () => {
  cpSync(join(folder, "consumer.ts"), join(folder, "consumer.cts"));
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    noEmit: true,
    module: "nodenext",
    lib: ["es2020"],
    types: [],
  };
  write(
    "tsconfig.json",
    JSON.stringify({ compilerOptions, files: ["consumer.ts", "consumer.cts"] }),
  );
  assert.equal(tool("tsc", ["--project", folder]), "");
});

test("publint and attw find nothing", () => {
  assert.match(tool("publint", ["--strict", tarball]), /All good/);
  assert.match(tool("attw", [tarball]), /No problems found/);
});

test("the entry is under 150 KB gzipped, and has no dependencies", () => {
  const entry = readFileSync(join(folder, ENTRY));
  assert.ok(gzipSync(entry).length < 150_000, `${gzipSync(entry).length} bytes`);
  assert.equal(npm(["ls", "--all", "--parseable"], folder).split("\n").length, 2);
});

test("an install from a git URL builds the package", () => {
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

  // A folder that lasts spares the next run from compiling the dependencies again.
  process.env.CARGO_TARGET_DIR = join(root, "target", "git-install");
  process.env.npm_config_allow_git = "root";
  const project = emptyProject();
  npm(
    ["install", "--prefer-offline", "--no-audit", `git+${pathToFileURL(source)}`],
    project.folder,
  );
  assert.equal(project.node("-p", `require("ricochet-robot").${CALL}`), "7");
});
