// In a worker, the module arrives compiled, as the first message.

/** @type {WebAssembly.Module} */
let given;

export const wasmModule = () => given;

/** @param {WebAssembly.Module} module */
export function giveModule(module) {
  given = module;
}
