import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const site = new URL("../../../site/", import.meta.url);

/** @param {string} name */
const read = (name) => readFileSync(new URL(name, site));

/** The contents of all that a first visit fetches, for the page and for its offline copy. */
export function siteFiles() {
  const installer = read("service-worker.js").toString();
  const installed = readdirSync(new URL("assets/", site))
    .map((name) => `assets/${name}`)
    .filter((name) => installer.includes(name));
  const atTop = readdirSync(site, { withFileTypes: true }).filter((entry) => entry.isFile());
  return [...atTop.map(({ name }) => name), ...installed].map(read);
}

export const gzippedBytes = () => siteFiles().reduce((sum, file) => sum + gzipSync(file).length, 0);
