import { COLOURS, expect, test } from "./support/app.js";
import { FOUR, PASSES_OVER, SEVEN } from "./support/boards.js";

test("reads a pasted literal, in the box or anywhere on the page", async ({ app }) => {
  await app.paste(`String[] board = {${FOUR.map((row) => `"${row}"`).join(", ")}};`);
  await expect(app.headline).toHaveText("4 moves");
  await app.text.fill(SEVEN.join("\n"));
  await expect(app.headline).toHaveText("7 moves");
  await app.canvas.focus();
  await app.press("ControlOrMeta+v");
  await expect(app.headline).toHaveText("4 moves");
});

test("an error is marked in the text, and the last good board stays", async ({ app, page }) => {
  await app.text.fill(`🙂 my board\n${SEVEN.join("\n").replace("....D.D", "..x.D.D")}`);
  await expect(app.status).toContainText('"x" at row 3, column 3 is not a cell');
  await expect(app.status).not.toContainText("legend");
  await expect(app.text).toHaveAccessibleDescription(/row 3, column 3/);
  const mark = page.locator("mark");
  await expect(mark).toHaveText("x");
  const [marked, box] = [await mark.boundingBox(), await app.text.boundingBox()];
  expect(Math.floor((marked.y - box.y) / marked.height)).toBe(3);
  await app.expectRobot("R", 0, 6);
  await app.expectColour(0, 3, COLOURS.block);

  await app.text.fill(SEVEN.join("\n").replace("....D.D", "...D.D"));
  await expect(mark).toHaveText("...D.D");
  await app.text.fill("...\n..G");
  await expect(app.text).toHaveAccessibleDescription(/robot/);
  await expect(mark).toHaveCount(0);
});

test("each kind of error is worded in Korean", async ({ app, page }) => {
  await app.click("한국어");
  for (const [text, sentence] of [
    ["", /보드를 찾지 못했습니다/],
    ["R..\n..\n..G", /^2행.*2칸인데.*3칸입니다/],
    ["R..\n.x.\n..G", /^2행 2열: “x” 문자/],
    ["+-+-+\n|RxG|\n+-+-+", /벽 그림에 “x” 문자/],
    ["...\n..G", /로봇이 없습니다/],
    ["R..\n...", /목표가 없습니다/],
    ["R.R\n..G", /^1행 3열: 같은 로봇/],
    ["R.G\n..G", /^2행 3열: 목표가 또/],
    ["R,.,.,\n.,.,G,", /두 보드로 읽힐 수/],
    [`6 7\n${SEVEN.join("\n")}`, /서로 맞지 않습니다/],
    [`RG${".".repeat(65_535)}`, /너무 큽니다/],
  ]) {
    await app.text.fill(text);
    await expect(page.locator("#board-problem")).toHaveText(sentence);
  }
});

test("several boards offer a choice, which a reload keeps", async ({ app, page }) => {
  await app.text.fill([SEVEN, PASSES_OVER, FOUR].map((rows) => rows.join("\n")).join("\n\n"));
  const choice = page.getByRole("combobox", { name: "The text holds 3 boards" });
  await choice.selectOption("No. 3 (5 × 3)");
  await expect(app.headline).toHaveText("4 moves");
  await page.reload();
  await expect(choice).toHaveValue("No. 3 (5 × 3)");
  await expect(app.headline).toHaveText("4 moves");
});

test("opens files in UTF-8, UTF-16 and Windows code pages", async ({ app, page }) => {
  const rows = FOUR.join("\r\n");
  const utf16 = () => Buffer.from(`\ufeff예제\r\n${rows}`, "utf16le");
  const bytes = (text) => Buffer.from(text, "latin1");
  for (const [buffer, text] of [
    [Buffer.from(`\ufeff보드\r\n${rows}`), `보드\n${FOUR.join("\n")}`],
    [utf16(), `예제\n${FOUR.join("\n")}`],
    [bytes(`\xba\xb8\xb5\xe5\r\n${rows}`), `보드\n${FOUR.join("\n")}`],
    [utf16().swap16(), `예제\n${FOUR.join("\n")}`],
    // In the Korean code page, these two first bytes would be one syllable.
    [bytes("\x85D\r\nR..G"), "…D\nR..G"],
  ]) {
    const chooser = page.waitForEvent("filechooser");
    await app.click("Open file");
    await (await chooser).setFiles({ name: "board.txt", mimeType: "text/plain", buffer });
    await expect(app.text).toHaveValue(text);
    await expect(app.headline).toHaveText(text.includes("…") ? "1 move" : "4 moves");
  }
});

test("takes a dropped file, and shows markup in it as text", async ({ app, page }) => {
  const text = `<img src="x"><b>bold</b>\n\nR..\n.<.\n..G`;
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "board.txt"));
    return transfer;
  }, text);
  await app.canvas.dispatchEvent("drop", { dataTransfer });
  await expect(app.text).toHaveValue(text);
  await expect(page.locator("mark")).toHaveCount(1);
  await expect(page.locator("main img, main b")).toHaveCount(0);
});
