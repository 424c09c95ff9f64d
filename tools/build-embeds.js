// js/svg and js/board -> dist/. Each imports the entries beside it, and so repeats no module.

import { readFileSync } from "node:fs";
import { besideMain, build, FORMATS, redirect, writeTypes } from "./bundle.js";

/**
 * Gives a style sheet as its minified text, as Vite does for `?inline`.
 * @type {import("esbuild").Plugin}
 */
const inlineStyles = {
  name: "inline-styles",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = /** @type {const} */ ({ loader: "css", minify: true });
      const { code } = await plugin.esbuild.transform(readFileSync(path), options);
      return { contents: code, loader: "text" };
    });
  },
};

export async function buildEmbeds() {
  for (const { format, platform, ...ending } of FORMATS) {
    const main = `./index.${ending.code}`;
    const inWorkers = { path: `./async.${ending.code}`, external: true };
    for (const entry of ["svg", "board"]) {
      await build({
        entryPoints: [`js/${entry}/index.js`],
        outfile: `dist/${entry}.${ending.code}`,
        plugins: [inlineStyles, besideMain(main), redirect(/^ricochet-robot\/async$/, inWorkers)],
        charset: "utf8",
        minify: true,
        format,
        platform,
      });
      writeTypes(entry, ending.types, main);
    }
  }
}
