// The build's part: Pyodide goes to site/pyodide/, beside the bundle and so out of the offline install.

import { cpSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const FETCHED = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const IMPORTED = ["pyodide.mjs", "pyodide.asm.mjs"];
/** @type {Record<string, string>} */
const TYPES = { wasm: "application/wasm", mjs: "text/javascript", txt: "text/plain" };

/** @param {string} name */
const installed = (name) => fileURLToPath(new URL(name, import.meta.resolve("pyodide")));

const FILES = new Map([...FETCHED, ...IMPORTED].map((name) => [name, installed(name)])).set(
  "LICENSE.txt",
  fileURLToPath(new URL("pyodide-license.txt", import.meta.url)),
);

/** @type {import("vite").Plugin} */
export const pyodide = {
  name: "pyodide",
  config() {
    const bytes = FETCHED.reduce((sum, name) => sum + statSync(installed(name)).size, 0);
    return { define: { "import.meta.env.PYODIDE_BYTES": bytes } };
  },
  configureServer({ middlewares }) {
    middlewares.use("/pyodide", ({ url = "" }, response, next) => {
      const [, name, extension] = /^\/([^?]*\.(\w+))/.exec(url) ?? [];
      const file = FILES.get(name);
      if (!file) return next();
      response.setHeader("Content-Type", TYPES[extension] ?? "application/octet-stream");
      response.end(readFileSync(file));
    });
  },
  writeBundle({ dir = "" }) {
    for (const [name, file] of FILES) cpSync(file, join(dir, "pyodide", name));
  },
};
