import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test as base, expect } from "@playwright/test";
import { preview } from "vite";
import { writeServiceWorker } from "../../www/offline/plugin.js";
import { ID, Table } from "./support/table.js";

/** A copy of the built site on a server of its own, which a test may update or stop. */
const test = base.extend({
  site: async ({ baseURL: _ }, use, { outputDir }) => {
    const folder = join(outputDir, "site");
    cpSync(new URL("../../site", import.meta.url), folder, { recursive: true });
    const server = await preview({
      ...{ configFile: false, root: outputDir, base: "/a/b/", appType: "mpa", logLevel: "error" },
      build: { outDir: "site" },
      preview: { host: "127.0.0.1", port: 0 },
    });
    await use({ folder, url: server.resolvedUrls.local[0], stop: () => server.close() });
    await server.close();
  },
});
// Only the whole browser knows whether a page can be installed.
test.use({ serviceWorkers: "allow", launchOptions: { executablePath: process.env.CHROMIUM_PATH } });

async function visit(page, url) {
  await page.goto(url);
  await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    if (serviceWorker.controller) return;
    await new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));
  });
}

/** Marks the page and every script as new, under their old names. Returns the scripts. */
function deploy(folder) {
  const names = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== "service-worker.js")
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll("\\", "/"));
  const scripts = names.filter((name) => name.endsWith(".js")).map((name) => join(folder, name));
  for (const script of scripts)
    appendFileSync(script, "\n;self.newScripts = (self.newScripts ?? 0) + 1;");
  const page = join(folder, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace("<body", "<body data-new"));
  writeServiceWorker(folder, names);
  return scripts;
}

/** Looks for an update, and returns the state that it comes to rest in. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    const worker = installing ?? waiting;
    while (worker.state === "installing") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker.state;
  });

/** Opens the board game, which loads late, and tells what of the page is new. */
async function newParts(page) {
  await page.getByRole("button", { name: "Board game" }).click();
  await page.locator(".table").waitFor();
  return page.evaluate(() => ({
    page: "new" in document.body.dataset,
    scripts: self.newScripts ?? 0,
  }));
}

const OLD = { page: false, scripts: 0 };

test("after one visit it can be installed, and works with the server gone", async ({
  site,
  page,
  context,
}) => {
  await visit(page, site.url);
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // The test's window is a private one, where nothing is installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await site.stop();
  await session.send("Network.clearBrowserCache");
  expect(await newParts(page)).toEqual(OLD);
  const later = new Table(await context.newPage());
  await later.page.goto(`${site.url}?from=chat#table/${ID}`);
  await expect(later.headline).toHaveText("8 moves");
});

test("an update waits for the last tab, and never mixes files", async ({ site, page, context }) => {
  await visit(page, site.url);
  await page.evaluate(() => Object.assign(self, { isSamePage: true }));
  deploy(site.folder);
  expect(await update(page)).toBe("installed");
  expect(await newParts(page)).toEqual(OLD);
  const second = await context.newPage();
  await visit(second, site.url);
  expect(await newParts(second)).toEqual(OLD);
  expect(await page.evaluate(() => self.isSamePage)).toBe(true);

  // This page shares the site's caches but is outside its folder, so it holds no version open.
  const outside = await context.newPage();
  await outside.goto(new URL("/a/", site.url).href);
  const cacheCount = () => outside.evaluate(async () => (await caches.keys()).length);
  expect(await cacheCount()).toBe(2);
  await Promise.all([page.close(), second.close()]);
  await expect.poll(cacheCount).toBe(1);
  await site.stop();
  await visit(outside, site.url);
  const parts = await newParts(outside);
  expect([parts.page, parts.scripts >= 2]).toEqual([true, true]);
});

test("a deployment that is half done is not taken", async ({ site, page }) => {
  await visit(page, site.url);
  const [script] = deploy(site.folder);
  appendFileSync(script, "// Another version's.");
  expect(await update(page)).toBe("redundant");
  await page.reload();
  expect(await newParts(page)).toEqual(OLD);
  expect(await page.evaluate(async () => (await caches.keys()).length)).toBe(1);
});
