import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { solve } from "ricochet-robot";
import { ko } from "../../www/check/ko.js";
import { LANGUAGES } from "../../www/check/languages.js";
import { BOARDS } from "../check/contents.js";
import { folderWith } from "../check/run-checker.js";
import { withGrid } from "../check/styles.js";
import { expect, PHONE, test } from "./support/app.js";

const SOLUTION = String(withGrid).replace("withGrid", "solution");

async function openPanel(app, name = "Check my solution") {
  await app.click(name);
  const panel = app.page.locator(".check-panel");
  await panel.getByRole("combobox").waitFor();
  return panel;
}

async function download(app, name) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.click(name)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

async function clipboardAfter(app, button) {
  await app.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.page.evaluate(() => navigator.clipboard.writeText(""));
  await button.click();
  const read = () => app.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  return (await read()).replaceAll("\r", "");
}

async function runDownloaded(app, solution) {
  const panel = await openPanel(app);
  await panel.getByLabel("Language").selectOption("JavaScript");
  const { name, text } = await download(app, "Download checker.cjs");
  const folder = folderWith({ [name]: text, "solution.js": solution });
  const result = await folder.run(await panel.locator(".check-command").textContent());
  folder.remove();
  return result;
}

test("a downloaded checker passes a right solution", async ({ app }) => {
  const { status, output } = await runDownloaded(app, SOLUTION);
  expect(output).toContain("Your solution passed every board.");
  expect(status).toBe(0);
});

test("a downloaded checker names a mistake, and its link explains the board", async ({ app }) => {
  const { output } = await runDownloaded(app, SOLUTION.replace("return -1", "return 0"));
  expect(output).toContain("Likely mistake: Not returning -1 when there is no solution");
  const [, rows, link] = output.match(/:\n([.DRG\n]+)\nexpected -1, got 0\n.* (http\S+)/);
  await app.page.goto("about:blank");
  await app.page.goto(link);
  await expect(app.page.locator("nav [aria-current]")).toHaveText("Explain");
  await app.expectRows(rows.split("\n"));
});

test("each language has its checker and its command", async ({ app }) => {
  const panel = await openPanel(app);
  for (const { name, checker, solution } of Object.values(LANGUAGES)) {
    await panel.getByLabel("Language").selectOption(name);
    await expect(panel).toContainText(solution);
    const file = await download(app, `Download ${checker}`);
    expect(file.name).toBe(checker);
    expect(await clipboardAfter(app, app.button("Copy its code"))).toBe(file.text);
    const command = await clipboardAfter(app, app.button("Copy command"));
    expect(command).toContain(checker);
    expect(file.text.split("\n")[1]).toContain(command);
  }
});

test("the boards are listed as the judge's form takes them", async ({ app }) => {
  const panel = await openPanel(app);
  await panel.locator("summary").press("Enter");
  const items = panel.locator("details li");
  await expect(items).toContainText(BOARDS.map(({ board }) => `Answer: ${solve(board)}Catches`));
  const values = await items.locator("input").evaluateAll((all) => all.map(({ value }) => value));
  expect(values.map((value) => JSON.parse(value))).toEqual(BOARDS.map(({ board }) => board));
  expect(await clipboardAfter(app, items.last().getByRole("button"))).toBe(values.at(-1));

  await app.page.goto(await items.last().getByRole("link").getAttribute("href"));
  await app.expectRows(BOARDS.at(-1).board);
});

test("a refused copy says what to do", async ({ app }) => {
  const panel = await openPanel(app);
  await app.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await app.click("Copy its code");
  await expect(panel).toContainText("did not allow copying");
});

test("switching to Korean keeps the choice, and translates the checker", async ({ app }) => {
  const panel = await openPanel(app);
  await panel.getByLabel("Language").selectOption("JavaScript");
  await app.page.getByRole("button", { name: "한국어" }).click();
  const { name, text } = await download(app, "checker.cjs 다운로드");
  const folder = folderWith({ [name]: text });
  expect((await folder.run(`node ${name}`)).output).toContain(ko.report.unreadable);
  folder.remove();
});

test.describe("on Windows", () => {
  test.use({ userAgent: "Mozilla/5.0 (Windows NT 10.0; Win64; x64)" });

  test("the command suits cmd and PowerShell", async ({ app }) => {
    const panel = await openPanel(app);
    await panel.getByLabel("Language").selectOption("C++");
    await expect(panel.locator(".check-command")).toHaveText(/^cmd \/c ".* && \.\\checker"$/);
  });
});

for (const [locale, colorScheme, tab] of [
  ["en-US", "light", "Check my solution"],
  ["ko-KR", "dark", "내 풀이 검사"],
]) {
  test.describe(`on a phone, ${locale}, ${colorScheme}`, () => {
    test.use({ ...PHONE, locale, colorScheme });

    test("the panel fits, and axe finds nothing", async ({ app, page }) => {
      const panel = await openPanel(app, tab);
      await panel.getByRole("combobox").selectOption("Kotlin");
      await panel.locator("summary").click();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    });
  });
}
