// Nothing that a visitor has made gets lost.

import { App, expect, test } from "./support/app.js";
import { FOUR, HELPED, PASSES_OVER, SEVEN } from "./support/boards.js";
import { FIRST_VERSION } from "./support/stored.js";

for (const keepsState of [true, false]) {
  test(`a reload keeps the work when the address lags, ${keepsState ? "with" : "without"} its state`, async ({
    app,
    page,
  }) => {
    const text = ["// mine", ...FOUR];
    await app.enter(text, { height: 5, width: 3 });
    await expect(page).toHaveURL(/#v1\.5x3\./);
    const earlier = page.url();
    await app.caretAt("...");
    await app.press("Delete", "D");
    await expect(page).not.toHaveURL(earlier);
    // A reload can take the address just before the page's last change to it. Chromium then
    // sometimes drops the entry's state too.
    await page.evaluate(
      ([address, keeps]) => history.replaceState(keeps ? history.state : null, "", address),
      [earlier, keepsState],
    );
    await app.reload();
    await app.expectRows(text.with(2, "D.."));
  });
}

test("Back and Forward find each page as it was left", async ({ app, page }) => {
  const several = [SEVEN, HELPED].map((rows) => rows.join("\n")).join("\n\n");
  await app.text.fill(several);
  await page.getByRole("combobox", { name: "2 boards" }).selectOption("No. 2 (3 × 4)");
  await app.expectSize({ height: 3, width: 4 });
  await app.click("Play");
  await app.press("1", "ArrowUp");
  await expect(app.headline).toHaveText("1 move so far");

  await app.open(FIRST_VERSION.links[3].fragment);
  await expect(app.headline).toHaveText("1 move");
  await app.text.fill("R..\n.");
  await page.goBack();
  await expect(app.headline).toHaveText("1 move so far");
  await expect(app.text).toHaveValue(several);
  await app.reload();
  await page.goForward();
  await expect(app.headline).toHaveText("Not a board yet");
  await expect(app.text).toHaveValue("R..\n.");
});

/** Runs in the page. Workers fail as many requests as `failures` in the session's storage says. */
function failRequests() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (request) {
    const left = Number(sessionStorage.failures ?? 0);
    if (left === 0) return post.call(this, request);
    sessionStorage.failures = left - 1;
    setTimeout(() => this.dispatchEvent(new Event("error")));
  };
}

test("a worker that fails on Back or on a reload costs no work", async ({ page }) => {
  const app = new App(page);
  const text = ["// mine", ...FOUR];
  await page.addInitScript(failRequests);
  await app.open();
  await app.enter(text, { height: 5, width: 3 });
  await app.open(FIRST_VERSION.links[3].fragment);
  await expect(app.headline).toHaveText("1 move");
  await page.evaluate("sessionStorage.failures = 1; history.back()");
  await app.expectRows(text);
  await expect(app.headline).toHaveText("4 moves");

  await page.evaluate("sessionStorage.failures = 1");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("your work is kept");
  await app.reload();
  await app.expectRows(text);
});

test("a link that comes while the page is starting still opens", async ({ app, page }) => {
  let release;
  const linked = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/worker-*.js", (route) => linked.then(() => route.continue()));
  await page.reload();
  await page.evaluate((fragment) => location.assign(fragment), FIRST_VERSION.links[3].fragment);
  release();
  await expect(app.headline).toHaveText("1 move");
});

test("the text box shares the page's history", async ({ app }) => {
  await expect(app.button("Undo")).toBeHidden();
  await app.paste(FOUR.join("\n"));
  await app.pasteHere(HELPED.join("\n"));
  await app.click("Clear");
  await app.expectRows([]);
  await app.press("ControlOrMeta+z");
  await app.expectRows(HELPED);
  await app.press("ControlOrMeta+z");
  await app.expectRows(FOUR);
  await app.click("Undo");
  await app.expectRows(SEVEN);
  await app.click("Redo");
  await expect(app.headline).toHaveText("4 moves");

  await app.caretAt("...");
  await app.press("Delete", "x", "ControlOrMeta+z", "!");
  await expect(app.text).toHaveValue(/^\.\.R\n\.!\.\.\n/);
});

test("Ctrl+Z in a size field brings back the cells that were cut", async ({ app, page }) => {
  await app.click("Edit");
  const rows = page.getByRole("spinbutton", { name: "Rows" });
  await rows.fill("2");
  await app.press("Enter");
  await app.expectRows(SEVEN.slice(0, 2));
  await app.press("ControlOrMeta+z");
  await app.expectRows(SEVEN);
  await rows.fill("3");
  await app.press("ControlOrMeta+z");
  await expect(rows).toHaveValue("5");
  await app.stroke([4, 0]);
  await app.expectRows(SEVEN.with(4, "D.D...."));
});

test("whatever ends a game can be undone", async ({ app, page }) => {
  await app.click("Play");
  await app.press("ArrowDown", "ArrowLeft");
  await expect(app.headline).toHaveText("2 moves so far");
  await page.getByRole("list", { name: "Your moves" }).press("Home");
  await app.press("ArrowUp");
  await expect(app.headline).toHaveText("3 moves so far");
  for (const [end, back] of [
    [() => app.click("Restart"), "Undo"],
    [() => app.flip("The goal stops R"), "Earlier board"],
    [() => app.example("So near"), "Earlier board"],
    [
      () =>
        app
          .click("Restart")
          .then(() => expect(app.moves).toHaveCount(0))
          .then(() => app.reload()),
      "Undo",
    ],
  ]) {
    await end();
    await expect(app.headline).toHaveText("Your move");
    await app.click(back);
    await expect(app.headline).toHaveText("3 moves so far");
  }
  await app.click("Edit");
  await app.stroke([4, 0]);
  await app.click("Undo");
  await app.click("Play");
  await expect(app.headline).toHaveText("3 moves so far");
});

test("Play goes back and forth between boards, but not by Undo", async ({ app }) => {
  await app.enter(FOUR);
  await app.click("New puzzle");
  await app.button("Generate").press("Enter");
  await app.expectSize({ height: 10, width: 10 });
  await expect(app.button("Undo")).toBeDisabled();
  await app.click("Earlier board");
  await app.expectRows(FOUR);
  await app.click("Later board");
  await app.expectSize({ height: 10, width: 10 });
});

test("a reload keeps the settings, and Puzzle returns to its mode", async ({ app, page }) => {
  await app.enter(PASSES_OVER);
  await app.click("Play");
  await app.click("New puzzle");
  await page.getByRole("spinbutton", { name: "Moves" }).fill("5");
  await page.getByRole("combobox", { name: "Style" }).selectOption("Walls");
  await app.press("Escape");
  await app.click("Check my solution");
  await app.reload();
  await app.click("Puzzle");
  await expect(app.headline).toHaveText("Your move");
  await app.click("New puzzle");
  await expect(page.getByRole("spinbutton", { name: "Moves" })).toHaveValue("5");
  await expect(page.getByRole("combobox", { name: "Style" })).toHaveValue("Walls");
});
