// The bundles use these in place of the globals, which Jest's jsdom environment takes away.

import { builtin } from "./node.js";

export const TextDecoder = globalThis.TextDecoder ?? builtin("node:util").TextDecoder;
export const TextEncoder = globalThis.TextEncoder ?? builtin("node:util").TextEncoder;
