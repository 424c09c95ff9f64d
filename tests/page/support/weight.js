import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const site = fileURLToPath(new URL("../../../site", import.meta.url));

/** The contents of every file of the built site, but for Python, which is fetched on demand. */
export const siteFiles = () =>
  readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((name) => !name.startsWith("pyodide"))
    .map((name) => join(site, name))
    .filter((file) => statSync(file).isFile())
    .map((file) => readFileSync(file));

export const gzippedBytes = () => siteFiles().reduce((sum, file) => sum + gzipSync(file).length, 0);
