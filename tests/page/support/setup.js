import { serveSite } from "./serve.js";
import { onPath } from "./webdriver.js";

export default async function setup() {
  const site = await serveSite();
  process.env.SITE_URL = site.url;
  // The same engine without the browser's own windows, which take half of a test's time.
  process.env.QUICK_CHROMIUM_PATH ??=
    onPath("chromium-headless-shell") ?? process.env.CHROMIUM_PATH;
  return site.close;
}
