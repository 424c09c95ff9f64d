// js/svg and js/board -> dist/. Each imports the entries beside it, and so repeats no module.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { besideMain, build, FORMATS } from "./bundle.js";
import { root } from "./shell.js";

/** @type {(entry: string, ending: string, main: string) => void} */
function writeTypes(entry, ending, main) {
  const types = readFileSync(join(root, "js", entry, "types.d.ts"), "utf8");
  writeFileSync(join(root, "dist", `${entry}.${ending}`), types.replace("../types.js", main));
}

export async function buildEmbeds() {
  for (const { format, platform, ...ending } of FORMATS) {
    const main = `./index.${ending.code}`;
    await build({
      entryPoints: ["js/svg/index.js"],
      outfile: `dist/svg.${ending.code}`,
      plugins: [besideMain(main)],
      minify: true,
      format,
      platform,
    });
    writeTypes("svg", ending.types, main);
  }
}
