// Rewrites www/check/patterns.json. Run it after changing the boards or the wrong solvers.

import { writeFileSync } from "node:fs";
import { solve } from "ricochet-robot";
import { BOARDS, CHECK_FOLDER } from "./contents.js";
import { patternsFor } from "./patterns.js";

const json = JSON.stringify(patternsFor(BOARDS, solve), null, 2);
writeFileSync(new URL("patterns.json", CHECK_FOLDER), `${json}\n`);
