/**
 * One of Node's own modules, or `undefined` in a browser. Bundlers would stumble over an import.
 * @type {typeof process.getBuiltinModule}
 */
export const builtin = (/** @type {string} */ name) => globalThis.process?.getBuiltinModule?.(name);
