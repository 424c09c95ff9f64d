// The module as text within the entry, which works wherever code may be compiled.

import packed from "../../target/generated/module.js";
import { unpack } from "../engine/packing.js";

export const wasmModule = () => unpack(packed);
