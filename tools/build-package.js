// Rust -> WebAssembly -> glue -> dist/.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pack } from "../js/packing.js";
import { WASM_TARGET } from "./setup.js";
import { announce, npx, outputOf, root, run } from "./shell.js";

// js/engine.js imports the glue and the module's bytes from here.
const generated = join(root, "target", "generated");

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
  // Panic messages name source files, and the package should not name its builder's folders.
  const remap = JSON.stringify([`--remap-path-prefix=${homedir()}=~`]);
  const target = [`--target=${WASM_TARGET}`, `--config=target.${WASM_TARGET}.rustflags=${remap}`];
  run("cargo", ["build", "--locked", "--release", "--features=js", ...target]);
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
  const [plain, optimised] = ["glue_bg.wasm", "module.wasm"].map((name) => join(generated, name));
  const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
  // Engines swap in optimised code only between calls, so hot loops must stay in their functions.
  const passes = ["-O3", "--one-caller-inline-max-function-size=40", "--strip-producers"];
  npx("wasm-opt", [...passes, ...features, plain, "-o", optimised]);

  // Inlined, because no way of loading a separate file works in every bundler.
  const packed = JSON.stringify(pack(readFileSync(optimised)));
  writeFileSync(join(generated, "module.js"), `export default ${packed};\n`);
  writeFileSync(stamp, hash);
}

async function bundle() {
  announce("Writing the package to dist/");
  const { build } = await import("esbuild");
  for (const [format, code, types] of /** @type {const} */ ([
    ["esm", "index.js", "index.d.ts"],
    ["cjs", "index.cjs", "index.d.cts"],
  ])) {
    await build({
      absWorkingDir: root,
      entryPoints: ["js/index.js"],
      outfile: `dist/${code}`,
      bundle: true,
      format,
      platform: format === "cjs" ? "node" : "neutral",
      target: "es2022",
    });
    copyFileSync(join(root, "js", "types.d.ts"), join(root, "dist", types));
  }
}

export async function buildPackage() {
  generateGlue(compile());
  await bundle();
}
