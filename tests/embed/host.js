// Pages that use the packed package, in Chromium.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { chromium, expect as quickExpect } from "@playwright/test";
import { installedProject } from "../package/project.js";

export const expect = quickExpect.configure({ timeout: 30_000 });
export const project = installedProject();
export const DIST = "/node_modules/ricochet-robot/dist";
export const SCRIPT = `<script type="module" src="${DIST}/board.js"></script>`;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
after(() => browser.close());

/** Opens a document beside the project's files. The test fails if the page throws. */
export async function visit(t, html, { policy, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 800, height: 900 }, ...options });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  t.after(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    const path = join(project.folder, pathname);
    if (pathname !== "/") return route.fulfill(existsSync(path) ? { path } : { status: 404 });
    const headers = policy ? { "content-security-policy": policy } : {};
    return route.fulfill({ body: html, headers, contentType: "text/html; charset=utf-8" });
  });
  await page.goto("http://localhost/");
  return page;
}

/** A plain page with one script tag. */
export const show = (t, body, options) =>
  visit(
    t,
    `<!doctype html><html lang="en"><title>Host</title>${SCRIPT}<main>${body}</main>`,
    options,
  );
