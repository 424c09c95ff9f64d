// Writes the boards that today's package makes into seeds.json: `node tests/record-seeds.js`. Run it
// after a deliberate change to the generator, or to the work that a search counts.

import { readFileSync, writeFileSync } from "node:fs";
import { format, generate } from "ricochet-robot";

const file = new URL("seeds.json", import.meta.url);
const cases = JSON.parse(readFileSync(file, "utf8")).map(({ options }) => ({
  options,
  board: format(generate(options)),
}));
writeFileSync(file, `${JSON.stringify(cases, null, 2)}\n`);
