// Finds, or installs, what a fresh clone lacks.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { announce, npm, npx, outputOf, root, run, StepError } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

// conda-forge builds the wasm standard library for only some versions of the compiler.
const CONDA_RUST = "1.96.0";

/** Installs the development dependencies, unless each is there in its locked version. */
export function ensureNodeModules() {
  const read = (/** @type {string} */ file) => JSON.parse(readFileSync(join(root, file), "utf8"));
  const { packages } = read("package-lock.json");
  const isInstalled = (/** @type {string} */ name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return existsSync(join(root, manifest)) && read(manifest).version === packages[folder].version;
  };
  if (Object.keys(packages[""].devDependencies).every(isInstalled)) return;
  announce("Installing the JavaScript tools");
  npm(["ci", "--ignore-scripts", "--include=dev"]);
}

function hasWasmTarget() {
  const folder = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return folder !== null && existsSync(folder);
}

/** Puts a Rust that can build WebAssembly on this process's PATH. */
export function ensureRust() {
  if (hasWasmTarget()) return;
  if (outputOf("micromamba", ["--version"])) {
    const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
    const prefix = join(cache, "ricochet-robot", `rust-${CONDA_RUST}`);
    process.env.PATH = `${join(prefix, "bin")}${delimiter}${process.env.PATH}`;
    if (hasWasmTarget()) return;
    announce(`Installing Rust ${CONDA_RUST} with its WebAssembly target into ${prefix}`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    run("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
  } else if (outputOf("rustup", ["--version"])) {
    announce("Adding Rust's WebAssembly target");
    run("rustup", ["target", "add", WASM_TARGET]);
  }
  if (hasWasmTarget()) return;
  throw new StepError(
    `Rust with the ${WASM_TARGET} target is needed. Install rustup (https://rustup.rs) and try again.`,
  );
}

/** Adds rustfmt and clippy, which rustup's minimal profile leaves out. */
export function ensureRustLinters() {
  if (["fmt", "clippy"].every((tool) => outputOf("cargo", [tool, "--version"]))) return;
  announce("Adding rustfmt and clippy");
  run("rustup", ["component", "add", "rustfmt", "clippy"]);
}

async function findChromium() {
  const { chromium } = await import("@playwright/test");
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  return [
    ...names.flatMap((name) => folders.map((folder) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    chromium.executablePath(),
  ].find((file) => existsSync(file));
}

/** Sets CHROMIUM_PATH, which the browser tests and the benchmark read. */
export async function ensureChromium() {
  if (process.env.CHROMIUM_PATH) return;
  if (!(await findChromium())) {
    announce("Installing Chromium");
    if (process.getuid?.() === 0 && outputOf("apt-get", ["--version"])) {
      run("apt-get", ["update", "-qq"]);
      run("apt-get", ["install", "-y", "-qq", "chromium"]);
    } else {
      npx("playwright", ["install", "chromium"]);
    }
  }
  const found = await findChromium();
  if (!found) throw new StepError("Install Chromium, or set CHROMIUM_PATH to its executable.");
  process.env.CHROMIUM_PATH = found;
}
