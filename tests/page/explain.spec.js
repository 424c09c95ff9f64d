import { COLOURS, expect, test } from "./support/app.js";
import { HELPED, PASSES_OVER } from "./support/boards.js";

test("steps and scrubs through the search", async ({ app, page }) => {
  await app.click("Explain");
  const queue = page.getByRole("list", { name: /Queue/ }).getByRole("listitem");
  await expect(app.headline).toHaveText("7 moves");
  await app.expectColour(1, 6.16, COLOURS.rested);
  await app.expectColour(0.3, 5.3, COLOURS.passed);

  await app.press("Home");
  await expect(queue).toHaveText(["0row 1, col 7"]);
  await app.expectLabels().toEqual(["G", "R"]);

  await app.press("ArrowRight");
  await expect(queue).toHaveText(["1row 2, col 7", "1row 1, col 5"]);
  await expect(app.announcer).toContainText("adds 2 new cells at distance 1");
  await app.expectColour(1, 6.14, COLOURS.floor);
  await app.expectColour(0, 5.3, COLOURS.ink);
  await app.expectLabels().toEqual([..."11GR"]);

  await page.getByRole("slider").fill("3");
  await expect(queue).toHaveText(["2row 2, col 3", "2row 2, col 5"]);
  await app.click("Run");
  await expect(page.getByRole("slider")).not.toHaveValue(/^[34]$/);
});

test("says why there is no solution, in words and on the board", async ({ app }) => {
  await app.enter(PASSES_OVER);
  await app.click("Explain");
  await expect(app.status).toContainText("R crosses the goal but cannot stop");
  await app.expectLabels().toContain("Crosses, but cannot stop");
  await app.expectColour(2, 2.3, COLOURS.ink);

  await app.click("Solve");
  await app.enter(["R..", ".G.", "..."]);
  await app.click("Explain");
  await expect(app.status).toContainText("R never gets to the goal");
  await app.expectLabels().toContain("Never gets here");
});

test("with helpers, it says that they stand still and claims no more", async ({ app }) => {
  await app.enter(HELPED);
  await app.click("Explain");
  await expect(app.status).toContainText("The helpers stand still here");
  await expect(app.status).not.toContainText("No solution");
});
