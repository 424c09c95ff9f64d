// Rust -> WebAssembly -> glue -> dist/.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pack } from "../js/packing.js";
import { bundle } from "./bundle.js";
import { cargoForWasm, WASM_TARGET } from "./cargo.js";
import { announce, npx, outputOf, root, run } from "./shell.js";

// js/ imports the glue and the module's bytes from here.
const generated = join(root, "target", "generated");
const optimised = join(generated, "module.wasm");

// Listed one by one: `--all-features` makes a module that Node 20 rejects.
const WASM_FEATURES = [
  "simd",
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

/** Compiles the crate, and returns the module's path. */
function compile() {
  announce("Compiling the solver to WebAssembly (about a minute, the first time)");
  cargoForWasm("build", ["--locked", "--release", "--features=js"]);
  const metadata = outputOf("cargo", ["metadata", "--no-deps", "--format-version=1"]);
  const folder = JSON.parse(String(metadata)).target_directory;
  return join(folder, WASM_TARGET, "release", "ricochet_robot.wasm");
}

/** @param {string} module */
function generateGlue(module) {
  const stamp = join(generated, "stamp");
  const hash = createHash("sha256")
    .update(readFileSync(module))
    .update(readFileSync(new URL(import.meta.url)))
    .update(readFileSync(join(root, "js", "packing.js")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  announce("Generating the JavaScript glue (about a minute, the first time)");
  run("cargo", ["run", "--locked", "--profile=tool", "--package=bindgen", module, generated]);

  announce("Optimising the module");
  const plain = join(generated, "glue_bg.wasm");
  const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
  // Engines swap in optimised code only between calls, so hot loops must stay in their functions.
  const passes = ["-O3", "--one-caller-inline-max-function-size=40", "--strip-producers"];
  // The lowest kilobyte is the far end of the stack, so small offsets can be folded into loads.
  passes.push("--low-memory-unused");
  // Later rounds find a little more to drop.
  passes.push("--converge");
  // Only a linker reads the list of features.
  passes.push("--strip-target-features");
  // This puts like code side by side, where gzip finds it.
  passes.push("--reorder-functions-by-name");
  npx("wasm-opt", [...passes, ...features, plain, "-o", optimised]);

  // Inlined, because no way of loading a separate file works in every bundler.
  const packed = JSON.stringify(pack(readFileSync(optimised)));
  writeFileSync(join(generated, "module.js"), `export default ${packed};\n`);
  writeFileSync(stamp, hash);
}

export async function buildPackage() {
  generateGlue(compile());
  await bundle(optimised);
}
