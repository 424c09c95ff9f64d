import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { solve } from "ricochet-robot";
import { LANGUAGES } from "../../www/check/languages.js";
import { ko } from "../../www/check/report/ko.js";
import { BOARDS } from "../check/contents.js";
import { folderWith } from "../check/run-checker.js";
import { sampleSolution } from "../check/samples.js";
import { expect, PHONE, test } from "./support/app.js";
import { clipboardAfter, openPanel, SOLUTION } from "./support/check.js";

const LISTED = Object.values(BOARDS).flat();

async function openDownload(app, language) {
  const panel = await openPanel(app);
  await panel.getByLabel("Language").selectOption(language);
  await panel.getByText("Run the checker on your computer", { exact: true }).click();
  return panel;
}

async function download(app, name) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.click(name)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

async function runDownloaded(app, solution) {
  const panel = await openDownload(app, "JavaScript");
  const { name, text } = await download(app, "Download checker.cjs");
  const folder = folderWith({ [name]: text, "solution.js": solution });
  const result = await folder.run(await panel.locator(".check-command").textContent());
  folder.remove();
  return result;
}

test("a downloaded checker passes a right solution", async ({ app }) => {
  const { status, output } = await runDownloaded(app, SOLUTION);
  expect(output).toMatch(/Your solution passed all \d+ boards/);
  expect(status).toBe(0);
});

test("a downloaded checker finds a mistake, and its link shows both maps", async ({ app }) => {
  const { output } = await runDownloaded(app, SOLUTION.replace("shift", "pop"));
  expect(output).toContain("Likely mistake: Keeping a route that is not");
  const [, row, col] = output.match(/From row (\d), column (\d)/);
  const drawn = output.match(/^ {2}\d {2}.*/gm).map((line) => line.match(/-?\d+|[.DRG]/g).slice(1));
  const rows = JSON.parse(output.match(/^Input: (.*)/m)[1]);
  const width = rows[0].length;

  await app.page.goto("about:blank");
  await app.page.goto(output.match(/^http.*/m)[0]);
  await expect(app.page.locator(".narration")).toContainText(`row ${row}, column ${col}`);
  for (const table of [0, 1]) {
    const cells = drawn.flatMap((line) => line.slice((table + 1) * width, (table + 2) * width));
    const texts = cells.map((cell) =>
      /\d/.test(cell) ? new RegExp(cell.replace("-", ".")) : /.*/,
    );
    await expect(app.page.getByRole("table").nth(table).locator("td")).toHaveText(texts);
  }
  await app.expectRows(rows);
});

test("each language has its checker and its command", async ({ app }) => {
  const panel = await openDownload(app, "Java");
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
  await panel.getByLabel("Language").selectOption("Another language");
  const items = panel.locator(".check-list li");
  await expect(items).toContainText(
    LISTED.map((board) => new RegExp(`Answer: ${solve(board)}(?!\\d)`)),
  );
  const values = await items.locator("input").evaluateAll((all) => all.map(({ value }) => value));
  expect(values.map((value) => JSON.parse(value))).toEqual(LISTED);
  expect(await clipboardAfter(app, items.last().getByRole("button"))).toBe(values.at(-1));

  await app.page.goto(await items.last().getByRole("link").getAttribute("href"));
  await app.expectRows(LISTED.at(-1));
});

test("a refused copy says what to do", async ({ app }) => {
  const panel = await openDownload(app, "Java");
  await app.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await app.click("Copy its code");
  await expect(panel).toContainText("did not allow copying");
});

test("switching to Korean keeps the choice, and translates the checker", async ({ app }) => {
  await openDownload(app, "JavaScript");
  await app.page.getByRole("button", { name: "한국어" }).click();
  const { name, text } = await download(app, "checker.cjs 다운로드");
  const folder = folderWith({ [name]: text });
  expect((await folder.run(`node ${name}`)).output).toContain(ko.unreadable);
  folder.remove();
});

test.describe("on Windows", () => {
  test.use({ userAgent: "Mozilla/5.0 (Windows NT 10.0; Win64; x64)" });

  test("the command suits cmd and PowerShell", async ({ app }) => {
    const panel = await openDownload(app, "C++");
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
      const audit = async () => {
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      };
      await panel.locator("#check-code").fill(SOLUTION.replace("shift", "pop"));
      await app.press("ControlOrMeta+Enter");
      await panel.locator(".check-mistake").waitFor();
      await audit();
      await panel.locator("#check-code").fill(sampleSolution("kotlin"));
      for (const summary of await panel.locator("summary").all()) await summary.click();
      await audit();
    });
  });
}
