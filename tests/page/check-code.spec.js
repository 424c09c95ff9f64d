// Code that is pasted into the page: run there, or given a probe.

import { attemptNamed } from "../check/attempts.js";
import { judgeOf } from "../check/judge.js";
import { skipReason } from "../check/run-checker.js";
import { sampleSolution } from "../check/samples.js";
import { expect, test } from "./support/app.js";
import { clipboardAfter, openPanel, SOLUTION } from "./support/check.js";

const codeBox = (app) => app.page.getByLabel("Your solution");
const findingOf = (app) => app.page.getByRole("region", { name: "Finding", exact: true });

async function check(app, code) {
  await codeBox(app).fill(code);
  await app.click("Check");
  await findingOf(app).waitFor();
  return findingOf(app);
}

const inSolution = (line) => SOLUTION.replace("\n", `\n  ${line}\n`);

test("a wrong answer shows its board, both maps and a link to them", async ({ app, page }) => {
  await openPanel(app);
  const finding = await check(app, SOLUTION.replace("return -1", "return 1000000000"));
  await expect(finding.getByRole("heading")).toHaveText(
    "Your code returns 1000000000 where the answer is -1",
  );
  await expect(finding.getByRole("img")).toHaveAccessibleName("A board of 3 rows and 3 columns");
  const [right, yours] = await finding.getByRole("table").all();
  await expect(right.getByRole("cell")).toHaveText("R 1 D 1 2 D D D -1".split(" "));
  await expect(yours.getByRole("cell")).toHaveText("R 1 D 1 2 D D D 1e9*".split(" "));
  await expect(finding).toContainText("Likely mistake: Not returning -1");
  await expect(finding.getByRole("link")).toHaveAttribute(
    "href",
    /explain\/\d+\/_1__1_2____1000000000$/,
  );

  await app.click("한국어");
  await expect(page.locator(".check-finding h3")).toHaveText(
    "정답이 -1인 보드에서 1000000000 반환",
  );
  await page.locator("#check-code").fill(SOLUTION);
  await expect(page.getByText("코드가 바뀌었습니다")).toBeVisible();
  await app.click("검사하기");
  await expect(page.locator(".check-finding h3")).toContainText("모두 통과");
});

test("a crash, a loop and a syntax error each show their line", async ({ app }) => {
  await openPanel(app);
  for (const [line, happened] of [
    ["if (board.length > 3) board[9].length;", "TypeError"],
    ["while (board.length === 5) console.log('flood');", "runs out of time"],
    ["let let = 1;", "SyntaxError"],
  ]) {
    const finding = await check(app, inSolution(line));
    await expect(finding).toContainText(happened);
    await expect(finding.locator("pre")).toContainText(`solution.js:2: ${line}`);
  }
});

test("JavaScript is read and run as in Node", async ({ app }) => {
  await openPanel(app);
  const usual = inSolution("location = [0, 0]; process.stdout.write(location.join());");
  await expect(await check(app, usual)).toContainText("passed all");
  const unclosed = SOLUTION.trim().slice(0, -1);
  await expect(await check(app, unclosed)).toContainText("Unexpected end of input");
});

test("code that cannot stop itself is ended, and Stop ends a check", async ({ app, page }) => {
  await openPanel(app);
  const finding = await check(
    app,
    `${inSolution("if (board.length === 1) for (;;);")}\nsolution(["RG"]);`,
  );
  await expect(finding).toContainText(/never finishes.*solution\(\["RG"\]\).*passed/);

  await codeBox(app).fill(inSolution("for (;;);"));
  await app.click("Check");
  await app.click("Stop");
  await expect(app.button("Check")).toBeEnabled();
  await expect(finding).toBeHidden();
  await expect
    .poll(() => page.workers().filter((worker) => /script-worker/.test(worker.url())))
    .toEqual([]);
});

test("code reaches neither the network nor storage", async ({ app }) => {
  await openPanel(app);
  const names =
    "fetch XMLHttpRequest WebSocket indexedDB caches localStorage navigator postMessage";
  const finding = await check(
    app,
    `function solution() { return "${names}".split(" ").filter((name) => name in self).length; }`,
  );
  await expect(finding).toContainText("returns 0 on all");
});

test("code survives a reload, stays out of the address, and runs only on a click", async ({
  app,
  page,
}) => {
  await openPanel(app);
  const address = page.url();
  await check(app, SOLUTION);
  expect(page.url()).toBe(address);
  const started = [];
  page.on("worker", (worker) => started.push(worker.url()));
  await app.reload();
  await page.locator(".check-list").waitFor();
  await expect(codeBox(app)).toHaveValue(SOLUTION);
  await expect(page.getByLabel("Language", { exact: true })).toHaveValue("JavaScript");
  expect(started.join()).not.toContain("script-worker");
});

test("a dropped file becomes the code, unless it has no solution", async ({ app }) => {
  const panel = await openPanel(app);
  const code = attemptNamed("prints-its-answer");
  for (const text of [code, "a shopping list"]) {
    const dataTransfer = await app.page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "robot.py"));
      return transfer;
    }, text);
    await panel.dispatchEvent("drop", { dataTransfer });
    await expect(codeBox(app)).toHaveValue(code);
  }
  await expect(panel.getByRole("alert")).toContainText("no solution function");
  await expect(panel.getByLabel("Language")).toHaveValue("Python");
});

test("Python is fetched at the first check, and runs in the page", async ({
  app,
  page,
  context,
}) => {
  const fetched = [];
  context.on("request", (request) => /pyodide/.test(request.url()) && fetched.push(request.url()));
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route("**/python_stdlib.zip", (route) => released.then(() => route.continue()));
  await openPanel(app);
  const code = attemptNamed("own-call-crashes");
  await codeBox(app).fill(code);
  expect(fetched).toEqual([]);

  await app.click("Check");
  await expect(page.getByRole("progressbar")).toBeVisible();
  release();
  await findingOf(app).waitFor();
  await expect(findingOf(app)).toContainText(
    /solution.py:24: print\(solution.*Mixing up the numbers/s,
  );

  await expect(await check(app, `import numpy as np\n${code}`)).toContainText(
    "imports numpy, which is not available",
  );
  const endless = code.replace("    n, m =", "    while len(board) == 5: print('flood')\n$&");
  await expect(await check(app, endless)).toContainText(
    /never finishes.*solution.py:3: while len/s,
  );
  expect(await (await page.request.get("pyodide/LICENSE.txt")).text()).toContain(
    "Mozilla Public License",
  );
});

test("Python's recursion is not blamed for the browser's stack", async ({ app }) => {
  await openPanel(app);
  await expect(await check(app, attemptNamed("right-and-unusual"))).toContainText("passed all");
  const endless = attemptNamed("recurses-for-ever");
  const onLarge = endless.replace("return solution", "if len(board) > 50: $&");
  for (const code of [endless, onLarge]) {
    await expect(await check(app, code)).toContainText(/RecursionError.*solution.py:5:/s);
  }
  const cached = onLarge.replace(
    "def solution",
    "import functools\ndown = functools.cache(lambda n: n and down(n - 1))\n$&",
  );
  const deep = cached.replace("return solution(board)", "down(20000)");
  await expect(await check(app, deep)).toContainText("deeper than Python can in a browser");
  // Pyodide logs its own end.
  expect(app.faults.splice(0)[0]).toContain("Pyodide has suffered a fatal error");
});

test("a probe goes to the judge and its output comes back", async ({ app }) => {
  test.skip(Boolean(skipReason("cpp")), "needs g++");
  const panel = await openPanel(app);
  const code = sampleSolution("cpp");
  await codeBox(app).fill(code.slice(0, 400));
  await panel.getByLabel("Language").selectOption("C++");
  await expect(panel.getByText("needs code with the judge's signature")).toBeVisible();
  await codeBox(app).fill(code);
  const probed = await clipboardAfter(app, app.button("Copy code with probe"));

  const judge = await judgeOf("cpp", probed, "page probe");
  const output = await judge({ BEHAVIOUR: "throws" });
  const box = panel.getByLabel("Paste everything");
  await box.fill("error: expected ';'");
  await expect(findingOf(app)).toContainText("no outcomes from the probe");
  await box.focus();
  await app.pasteHere(output);
  await expect(box).toHaveValue(output);
  await expect(findingOf(app)).toContainText(/Your code crashes.*lost the robot/);
  await box.fill(output.slice(0, 300));
  await expect(findingOf(app)).toContainText("The output ends early");

  await codeBox(app).fill(probed);
  await expect(codeBox(app)).toHaveValue(code);
  expect(await clipboardAfter(app, app.button("Copy code without probe"))).toBe(code);
});
