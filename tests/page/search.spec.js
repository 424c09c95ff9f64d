// What a search has found belongs to its board.

import { replay } from "ricochet-robot";
import { expect, test } from "./support/app.js";
import { SEVEN, UNPROVEN } from "./support/boards.js";

test("a cancelled search keeps its solution and its bound through everything", async ({
  app,
  page,
}) => {
  const progress = page.locator(".search.inline .progress");
  const known = async () => ({
    moves: Number.parseInt(await app.headline.textContent(), 10),
    atLeast: Number((await progress.textContent()).match(/\d+/)),
  });
  await app.enter(UNPROVEN);
  await expect(progress).toContainText(/^Perhaps not the fewest: at least \d+/);
  await app.click("Cancel");
  await expect(app.button("Search again")).toBeVisible();
  const found = await known();

  for (const leaveAndReturn of [
    () => app.reload(),
    () => app.flip("The goal stops R").then(() => app.press("ControlOrMeta+z")),
    () => app.enter(SEVEN).then(() => app.enter(UNPROVEN)),
  ]) {
    await leaveAndReturn();
    await expect(app.button("Search again")).toBeVisible();
    await expect.poll(known).toEqual(found);
  }

  await app.button("Search again").press("Enter");
  await expect(app.button("Cancel")).toBeVisible();
  const { moves, atLeast } = await known();
  expect(moves).toBeLessThanOrEqual(found.moves);
  expect(atLeast).toBeGreaterThanOrEqual(found.atLeast);
});

test("a better solution is announced, and leaves Run and the step alone", async ({ app, page }) => {
  const rows = ["R..", "...", "..G"];
  const route = (...directions) => replay(rows, directions).moves;
  // Stands in for the search of this board, which then reports what the test tells it to.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (request.task !== "path" || request.input.grid.width !== 3)
        return post.call(this, request);
      window.report = (best) =>
        this.onmessage({ data: { progress: { best, atLeast: 2, positions: 9 } } });
    };
  });
  await app.enter(rows);
  await page.waitForFunction(() => "report" in window);
  const report = (best) => page.evaluate((moves) => window.report(moves), best);
  await report(route("down", "up", "down", "up", "down", "right"));
  await expect(app.button("Cancel")).toBeVisible();

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.click("Run");
  await report(route("down", "right"));
  await expect(page.locator(".search.inline")).toContainText("Now it can be done in 2");
  await page.clock.runFor(600);
  await expect(page.getByRole("slider")).toHaveValue("2");
  await expect(app.button("Pause")).toBeVisible();
  await expect(app.moves).toHaveCount(6);
  await app.click("Back to the start");
  await expect(app.moves).toHaveCount(2);
});
