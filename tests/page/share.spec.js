import { readFileSync } from "node:fs";
import { checksum } from "../../www/storage/digits.js";
import { App, COLOURS, expect, test } from "./support/app.js";
import { FOUR, HELPED, SEVEN } from "./support/boards.js";
import { FIRST_VERSION } from "./support/stored.js";

const signed = (body) => `#${body}.${checksum(body)}`;

test("the address holds the board, its rule and the mode", async ({ app, page, context }) => {
  await app.enter(HELPED);
  await page.getByRole("switch").click();
  await app.click("Edit");
  await expect(page).toHaveURL(/#v1\.3x4\.s\..*\/edit$/);
  const other = new App(await context.newPage());
  await other.page.goto(page.url());
  await other.expectRows(HELPED);
  await expect(other.headline).toHaveText("1 move");
  await expect(other.button("Add helper")).toBeVisible();
});

test("first-version links open, in a running page too, and can be undone", async ({ app }) => {
  for (const { fragment, rows, answer } of FIRST_VERSION.links) {
    await app.open(fragment);
    await app.expectRows(rows);
    await expect(app.headline).toHaveText(answer);
  }
  await app.press("ControlOrMeta+z");
  await app.expectRows(FIRST_VERSION.links.at(-2).rows);
});

test("first-version saved state opens", async ({ page }) => {
  await page.addInitScript((work) => {
    sessionStorage.setItem("ricochet-robot:work", work);
    localStorage.setItem("ricochet-robot:theme", "dark");
  }, FIRST_VERSION.work);
  const app = new App(page);
  await app.open();
  await expect(app.headline).toHaveText("1 move so far");
  await expect(app.button("Dark theme")).toHaveAttribute("aria-pressed", "true");
  await app.click("Edit");
  await expect(app.text).toHaveValue("R.G.\n..x");
  await app.click("Undo");
  await app.expectRows(SEVEN);
});

test("a reload keeps text that does not parse, the board and the history", async ({
  app,
  page,
}) => {
  await app.enter(FOUR);
  await app.text.fill("..R\n.x");
  await page.reload();
  await expect(app.text).toHaveValue("..R\n.x");
  await expect(app.headline).toHaveText("Not a board yet");
  await app.expectRobot("R", 0, 2);
  await app.press("ControlOrMeta+z");
  await expect(app.headline).toHaveText("4 moves");
});

test("a bad link gets a message, and costs no work", async ({ app, page }) => {
  await app.enter(FOUR);
  const good = FIRST_VERSION.links[0].fragment;
  for (const [fragment, message] of [
    [good.slice(0, -3), "damaged"],
    [good.replace("5x7", "7x5"), "damaged"],
    ["#%E0%A4%A", "damaged"],
    [signed("v1.2x2.p.0-1-1..."), "damaged"],
    [signed("v1.2x2.p.0-1.gZ.."), "damaged"],
    [signed("v1.60000x60000.p.0-1..."), "too large"],
    [signed("v1.300x300.p.0-1-2..."), "too large"],
    [`#v1.${"A".repeat(1_000_000)}`, "too large"],
    ["#v2.anything", "newer version"],
  ]) {
    await page.evaluate((hash) => location.assign(hash), fragment);
    await expect(page.getByRole("alert")).toContainText(message);
    await app.click("Dismiss");
  }
  await app.expectRows(FOUR);

  await page.goto("about:blank");
  await app.open("#v3.anything");
  await expect(page.getByRole("alert")).toContainText("newer version");
  await expect(page).toHaveURL(/#v3\.anything$/);
});

test("copies links, text and JSON, and saves a picture", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await expect(app.headline).toHaveText("7 moves");
  await app.click("Share");
  await app.click("Copy as text");
  await expect.poll(clipboard).toBe(SEVEN.join("\n"));
  await app.click("Copy as JSON");
  await expect.poll(clipboard).toBe(JSON.stringify(SEVEN));

  const download = page.waitForEvent("download");
  await app.click("Save PNG");
  const png = readFileSync(await (await download).path());
  const colours = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = new DataView(
        context.getImageData(0, 0, image.width, image.height).data.buffer,
      );
      const found = new Set();
      for (let i = 0; i < pixels.byteLength; i += 4) found.add(pixels.getUint32(i) >>> 8);
      return [...found].map((colour) => `#${colour.toString(16).padStart(6, "0")}`);
    },
    [...png],
  );
  expect(colours).toEqual(expect.arrayContaining([COLOURS.R, COLOURS.block, COLOURS.goal]));

  await page.getByRole("switch", { name: "Open in Play" }).click();
  await app.click("Copy link");
  await expect.poll(clipboard).toMatch(/\/play$/);
  const friend = new App(await context.newPage());
  await friend.page.addInitScript(() => {
    window.everShown = "";
    new MutationObserver(() => {
      window.everShown += document.body?.textContent;
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  await friend.page.goto(await clipboard());
  await friend.expectRobot("R", 0, 6);
  await friend.click("Down");
  await expect(friend.headline).toHaveText("1 move so far");
  expect(await friend.page.evaluate(() => window.everShown)).not.toContain("7 moves");
});
