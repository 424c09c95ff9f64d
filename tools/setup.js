// Finds, or installs, what a fresh clone lacks.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { WASM_TARGET } from "./cargo.js";
import { announce, npm, npx, outputOf, root, run, StepError, succeeds } from "./shell.js";

// conda-forge builds the wasm standard library for only some versions of the compiler.
const CONDA_RUST = "1.96.0";

/**
 * Installs a folder's development dependencies, unless each is there in its locked version.
 * @param {string} [folder]
 */
export function ensureNodeModules(folder = root) {
  const read = (/** @type {string} */ file) => JSON.parse(readFileSync(join(folder, file), "utf8"));
  const { packages } = read("package-lock.json");
  const isInstalled = (/** @type {string} */ name) => {
    const key = `node_modules/${name}`;
    const manifest = `${key}/package.json`;
    return existsSync(join(folder, manifest)) && read(manifest).version === packages[key].version;
  };
  const names = Object.keys(packages[""].devDependencies);
  if (names.every(isInstalled)) return;
  announce(`Installing ${names.join(", ")}`);
  npm(["ci", "--ignore-scripts", "--include=dev", `--prefix=${folder}`]);
}

function hasWasmTarget() {
  const folder = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return folder !== null && existsSync(folder);
}

function addTargetWithRustup() {
  if (!outputOf("rustup", ["--version"])) return false;
  announce("Adding Rust's WebAssembly target");
  // Left alone, rustup waits minutes for a server that is out of reach.
  const env = { RUSTUP_DOWNLOAD_TIMEOUT: "20", RUSTUP_MAX_RETRIES: "0", ...process.env };
  return succeeds("rustup", ["target", "add", WASM_TARGET], env) && hasWasmTarget();
}

/**
 * Puts the Rust of a conda environment on the PATH, if it is there.
 * @param {string} prefix
 */
function useCondaRust(prefix) {
  const programs = join(prefix, process.platform === "win32" ? "Library" : "", "bin");
  if (!existsSync(programs)) return false;
  process.env.PATH = `${programs}${delimiter}${process.env.PATH}`;
  return hasWasmTarget();
}

/** @param {string} prefix */
function installCondaRust(prefix) {
  if (!outputOf("micromamba", ["--version"])) return false;
  announce(`Installing Rust ${CONDA_RUST} with its WebAssembly target into ${prefix}`);
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  const create = ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages];
  return succeeds("micromamba", create) && useCondaRust(prefix);
}

/** Puts a Rust that can build WebAssembly on this process's PATH. */
export function ensureRust() {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  const prefix = join(cache, "ricochet-robot", `rust-${CONDA_RUST}`);
  if (hasWasmTarget() || useCondaRust(prefix)) return;
  if (addTargetWithRustup() || installCondaRust(prefix)) return;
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
