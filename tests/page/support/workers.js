import { readFileSync } from "node:fs";
import { basename } from "node:path";

const ASSETS = new URL("../../../site/assets/", import.meta.url);

/** Has each worker that starts from now on run `script` first. */
export function patchWorkers(page, script) {
  // From the disk: a worker may start as the test ends, which would fail a request under way.
  return page.route("**/worker-*.js", (route) => {
    const source = readFileSync(new URL(basename(route.request().url()), ASSETS), "utf8");
    return route.fulfill({ contentType: "text/javascript", body: `{${script}}${source}` });
  });
}
