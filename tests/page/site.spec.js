import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createServer } from "vite";
import { expect, test } from "./support/app.js";
import { gzippedBytes, siteFiles } from "./support/weight.js";
import { patchWorkers } from "./support/workers.js";

test("a first visit weighs under 400 KB gzipped, and holds the module once", () => {
  expect(gzippedBytes()).toBeLessThan(400_000);
  // However the package spells the module, it is the longest line.
  const lines = readFileSync(new URL("../../dist/index.js", import.meta.url), "utf8").split("\n");
  const module = lines.reduce((a, b) => (a.length > b.length ? a : b));
  const [sample] = module.slice(module.length / 2).match(/\w{16}/);
  const copies = siteFiles().join().split(sample).length - 1;
  expect(copies).toBe(module.split(sample).length - 1);
});

test("the policy stops inline scripts, inline styles and requests", async ({ page }) => {
  await page.goto("./");
  const outcome = await page.evaluate(async () => {
    for (const [tag, textContent] of [
      ["script", "window.ran = true"],
      ["style", "html { opacity: 0 }"],
    ]) {
      document.head.append(Object.assign(document.createElement(tag), { textContent }));
    }
    const fetched = await fetch("./").then(Boolean, () => false);
    const { opacity } = getComputedStyle(document.documentElement);
    return { ran: "ran" in window, opacity, fetched };
  });
  expect(outcome).toEqual({ ran: false, opacity: "1", fetched: false });
});

test("a browser without WebAssembly is told so", async ({ page }) => {
  await patchWorkers(page, "delete self.WebAssembly");
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly with SIMD, and module");
});

test("so is one without workers", async ({ page }) => {
  await page.addInitScript(() => delete window.Worker);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly with SIMD, and module");
});

test("a browser without popovers is told which versions it needs, and shown nothing else", async ({
  page,
}) => {
  await page.addInitScript(() => delete HTMLElement.prototype.popover);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText(/Safari 17, Firefox 125, .* 114/);
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("while the worker loads, the page says so", async ({ page }) => {
  const held = new Promise((resolve) => page.route("**/worker-*.js", resolve, { times: 1 }));
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByRole("main")).toContainText("Loading the solver");
  await expect(page.getByRole("main")).toHaveCSS("opacity", "1");
  await (await held).continue();
  await expect(page.getByRole("status")).toContainText("7 moves");
  await expect(page.getByText("Loading the solver")).toHaveCount(0);
});

test("the page works without storage", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.getItem = Storage.prototype.setItem = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await page.reload();
  await app.click("한국어");
  await expect(app.headline).toHaveText("7번 이동");
});

test("the development server runs the page too", async ({ page }) => {
  const server = await createServer({
    root: fileURLToPath(new URL("../..", import.meta.url)),
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0, watch: null },
  });
  try {
    await page.goto((await server.listen()).resolvedUrls.local[0]);
    await expect(page.getByRole("status")).toContainText("7 moves");
  } finally {
    await server.close();
  }
});
