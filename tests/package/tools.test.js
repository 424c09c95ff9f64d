// The build's own scripts, on machines that are set up in other ways.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { emptyProject, root, run } from "./project.js";

/** A project with these files of the repository. */
function projectWith(...names) {
  const project = emptyProject();
  for (const name of names)
    cpSync(join(root, name), join(project.folder, name), { recursive: true });
  return project;
}

function runScript(code, cwd, env) {
  const args = ["--input-type=module", "-e", code];
  return spawnSync(process.execPath, args, { cwd, env, encoding: "utf8" });
}

test("a clone with core.autocrlf keeps its line ends", () => {
  const { folder } = projectWith(".gitattributes", "biome.json");
  const git = (...args) => run("git", ["-c", "core.autocrlf=true", ...args], folder);
  git("init");
  git("add", ".");
  git("checkout-index", "--all", "--prefix=clone/");
  assert.ok(!readFileSync(join(folder, "clone", "biome.json"), "utf8").includes("\r"));
});

test("RUSTFLAGS adds to the build's flags", () => {
  const { folder, write } = projectWith(".cargo", "tools");
  write("Cargo.toml", '[package]\nname = "probe"\nedition = "2024"\n[lib]\npath = "lib.rs"');
  write("lib.rs", 'const _: () = assert!(cfg!(target_feature = "simd128") && cfg!(mine));');
  const check = 'import { cargoForWasm } from "./tools/cargo.js"; cargoForWasm("check", [])';
  for (const flags of [
    { RUSTFLAGS: " --cfg  mine" },
    { CARGO_ENCODED_RUSTFLAGS: "--cfg\x1fmine" },
  ]) {
    const { status, stderr } = runScript(check, folder, { ...process.env, ...flags });
    assert.equal(status, 0, stderr);
  }
});

/**
 * Runs the set-up twice among stand-ins for rustc, rustup and micromamba, and returns what they
 * were asked to install, then the outcome.
 */
function setUp({ rustup, micromamba, platform = "linux" }) {
  const { folder, write } = emptyProject();
  mkdirSync(join(folder, "bin"));
  const program = (name, script) => {
    write(`bin/${name}`, `#!/bin/sh\nPATH=/usr/bin:/bin; cd "${folder}"\n${script}\n`);
    chmodSync(join(folder, "bin", name), 0o755);
  };
  const installer = (name, script) =>
    program(name, `[ "$1" = --version ] && echo 1 && exit; echo ${name}; ${script}`);
  program("rustc", 'echo "$PWD/std"');
  program("conda-rustc", "pwd");
  if (rustup) installer("rustup", rustup === "works" ? "mkdir std" : "exit 1");
  const programs = `"$5/${platform === "win32" ? "Library/bin" : "bin"}"`;
  if (micromamba)
    installer("micromamba", `mkdir -p ${programs}; cp bin/conda-rustc ${programs}/rustc`);

  const code = `import { ensureRust } from "./tools/setup.js";
    Object.defineProperty(process, "platform", { value: "${platform}" });
    try { ensureRust(); console.log("ready") } catch (error) { console.log(error.message) }`;
  const env = { PATH: join(folder, "bin"), XDG_CACHE_HOME: folder };
  return [1, 2].map(() => runScript(code, root, env).stdout.trim().replaceAll("\n", " "));
}

test("Rust comes from rustup, or else from conda-forge, once", {
  skip: process.platform === "win32",
}, () => {
  assert.deepEqual(setUp({ rustup: "works", micromamba: true }), ["rustup ready", "ready"]);
  assert.deepEqual(setUp({ rustup: "fails", micromamba: true }), [
    "rustup micromamba ready",
    "ready",
  ]);
  assert.deepEqual(setUp({ micromamba: true, platform: "win32" }), ["micromamba ready", "ready"]);
  assert.match(setUp({ rustup: "fails" })[0], /^rustup .*Install rustup/);
});
