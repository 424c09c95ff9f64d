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

/**
 * From the next load on, holds back a worker's reply that has this key. Returns the function that
 * waits for one and delivers it.
 */
export async function holdReply(page, key) {
  await page.addInitScript((key) => {
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(listener) {
        set.call(this, (event) => {
          if (key in event.data) window.deliver = () => listener(event);
          else listener(event);
        });
      },
    });
  }, key);
  return async () => {
    await page.waitForFunction(() => Boolean(window.deliver));
    await page.evaluate(() => window.deliver());
  };
}
