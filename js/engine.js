// Starts the WebAssembly module on first use.

import * as glue from "../target/generated/glue.js";
import packed from "../target/generated/module.js";
import { unpack } from "./packing.js";

/** @type {WebAssembly.Memory | undefined} */
let memory;

export function engineMemory() {
  memory ??= glue.initSync({ module: unpack(packed) }).memory;
  return memory;
}

export function engine() {
  engineMemory();
  return glue;
}
