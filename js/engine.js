// Starts the WebAssembly module on first use.

import * as glue from "../target/generated/glue.js";
// tools/bundle.js swaps this file where the module comes from elsewhere.
import { wasmModule } from "./host/inline-module.js";

/** @type {WebAssembly.Memory | undefined} */
let memory;

export function engineMemory() {
  memory ??= glue.initSync({ module: wasmModule() }).memory;
  return memory;
}

export function engine() {
  engineMemory();
  return glue;
}
