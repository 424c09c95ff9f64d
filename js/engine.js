// Starts the WebAssembly module on first use.

import * as glue from "../target/generated/glue.js";
import base64 from "../target/generated/module.js";

/** @type {WebAssembly.Memory | undefined} */
let memory;

function moduleBytes() {
  if (typeof Buffer === "function") return Buffer.from(base64, "base64");
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export function engineMemory() {
  memory ??= glue.initSync({ module: moduleBytes() }).memory;
  return memory;
}

export function engine() {
  engineMemory();
  return glue;
}
