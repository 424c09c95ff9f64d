// Running cargo for WebAssembly, with the flags of .cargo/config.toml whatever the environment says.

import { homedir } from "node:os";
import { run } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/**
 * @param {string} command
 * @param {string[]} args
 */
export function cargoForWasm(command, args) {
  // Either variable would replace the configured flags, SIMD among them. `--config` adds to them.
  const { CARGO_ENCODED_RUSTFLAGS, RUSTFLAGS = "", ...env } = process.env;
  const given = CARGO_ENCODED_RUSTFLAGS?.split("\x1f") ?? RUSTFLAGS.split(/\s/);
  // Panic messages name source files, and the package should not name its builder's folders.
  const flags = [`--remap-path-prefix=${homedir()}=~`, ...given.filter(Boolean)];
  const config = `--config=target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`;
  run("cargo", [command, `--target=${WASM_TARGET}`, config, ...args], env);
}
