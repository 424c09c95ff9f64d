// The "Check my solution" screen, as a learner meets it.

import { withGrid } from "../../check/styles.js";
import { expect } from "./app.js";

/** A right solution in JavaScript. */
export const SOLUTION = String(withGrid).replace("withGrid", "solution");

export async function openPanel(app, name = "Check my solution") {
  await app.click(name);
  const panel = app.page.locator(".check-panel");
  await panel.locator(".check-list").waitFor();
  return panel;
}

export async function clipboardAfter(app, button) {
  await app.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.page.evaluate(() => navigator.clipboard.writeText(""));
  await button.click();
  const read = () => app.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  return (await read()).replaceAll("\r", "");
}
