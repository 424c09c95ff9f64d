// What becomes dist/index.js.

import { solve } from "../index.js";
import { wasmModule } from "./inline-module.js";
import { MODULE_KEY } from "./module-key.js";

export * from "../index.js";

Object.defineProperty(solve, MODULE_KEY, { value: wasmModule });
