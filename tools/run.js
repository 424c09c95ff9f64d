// The commands behind package.json's scripts: `node tools/run.js <command>`.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildPackage } from "./build-package.js";
import { PHOTO_CRATE } from "./build-photo.js";
import { cargoForWasm } from "./cargo.js";
import { ensureChromium, ensureNodeModules, ensureRust, ensureRustLinters } from "./setup.js";
import { announce, npx, root, run, StepError } from "./shell.js";

async function build() {
  await buildPackage();
  announce("Writing the page to site/");
  npx("vite", ["build"]);
}

function lint() {
  ensureRustLinters();
  announce("rustfmt");
  run("cargo", ["fmt", "--all", "--check"]);
  announce("clippy, native and WebAssembly");
  const deny = ["--", "-D", "warnings"];
  const native = ["--workspace", `--exclude=${PHOTO_CRATE}`, "--all-targets"];
  run("cargo", ["clippy", "--locked", ...native, ...deny]);
  cargoForWasm("clippy", ["--locked", "--features=js", ...deny]);
  cargoForWasm("clippy", ["--locked", `--package=${PHOTO_CRATE}`, ...deny]);
  announce("Biome");
  npx("biome", ["ci", "--error-on-warnings"]);
  announce("TypeScript");
  npx("tsc", []);
}

async function test() {
  await ensureChromium();
  // They are large, and only the tests need them.
  ensureNodeModules(join(root, "tests", "package", "hosts"));
  await build();
  lint();
  announce("Rust tests");
  run("cargo", ["test", "--locked"]);
  announce("JavaScript tests");
  const files = readdirSync(join(root, "tests"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".test.js") && !file.includes("node_modules"))
    .map((file) => join("tests", file));
  run(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=2", ...files]);
  announce("Page tests");
  npx("playwright", ["test"]);
}

/** @type {Record<string, (args: string[]) => unknown>} */
const commands = {
  // As `prepack` and, for an install from git, `postprepare`. npm would warn everyone who installs
  // the tarball about a `prepare` script.
  package: buildPackage,
  build,
  test,
  async start(args) {
    await buildPackage();
    announce("Serving the page");
    npx("vite", args);
  },
  async bench(args) {
    await build();
    run(process.execPath, ["bench/main.js", ...args]);
  },
  format() {
    ensureRustLinters();
    run("cargo", ["fmt", "--all"]);
    npx("biome", ["check", "--write"]);
  },
};

const [name, ...args] = process.argv.slice(2);
try {
  if (!Object.hasOwn(commands, name)) {
    throw new StepError(`Choose a command: ${Object.keys(commands).join(", ")}.`);
  }
  ensureNodeModules();
  ensureRust();
  await commands[name](args);
} catch (error) {
  if (!(error instanceof StepError)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
