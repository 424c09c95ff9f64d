import { COLOURS, expect, PHONE, test } from "./support/app.js";
import { HELPED } from "./support/boards.js";

const SHORTEST = ["ArrowDown", "a", "w", "ArrowLeft", "s", "d", "ArrowUp"];

test("hides the solution, and compares the finish with the fewest", async ({ app, page }) => {
  await expect(app.headline).toHaveText("7 moves");
  await app.click("Play");
  await app.expectColour(1, 5, COLOURS.floor);
  await app.expectLabels().toEqual(["G", "R"]);
  await expect(page.locator("body")).not.toContainText("7 moves");
  await expect(page.locator(".move")).toHaveCount(0);

  await app.press("ArrowUp");
  await expect(app.announcer).toHaveText("Robot R cannot move up.");
  await app.press("ArrowDown", "ArrowUp", ...SHORTEST);
  await expect(app.status).toContainText("Solved in 9 moves");
  await expect(app.status).toContainText("The fewest is 7");
  await app.expectRobot("R", 1, 3);

  await app.click("Undo");
  await app.expectRobot("R", 2, 3);
  await app.click("Restart");
  await app.press(...SHORTEST);
  await expect(app.status).toContainText("Solved in 7 moves");
  await expect(app.status).toContainText("Perfect");
});

test("hints come in steps, from the current position", async ({ app }) => {
  await app.enter(HELPED);
  await app.click("Play");
  await app.press("ArrowDown");
  await expect(app.announcer).toHaveText("Move 1: robot R down to row 3, column 1.");
  await app.click("Hint");
  await expect(app.status).toHaveText(/so far2 moves left\.$/);
  await app.click("Next hint");
  await expect(app.status).toHaveText(/Move robot R\.$/);
  await app.press("h");
  await expect(app.status).toHaveText(/Move robot R right\.$/);
  await app.expectColour(2, 0.7, COLOURS.ink);
  await app.press("ArrowRight", "h");
  await expect(app.status).toHaveText(/2 moves so far1 move left\.$/);
});

test("a digit or a click chooses the robot, and a reload keeps the game", async ({ app, page }) => {
  await app.enter(HELPED);
  await app.click("Play");
  await app.press("1", "ArrowUp");
  await app.expectRobot("1", 0, 3);
  await page.reload();
  await app.expectRobot("1", 0, 3);
  await app.click("helper 1");
  await app.stroke([0, 0]);
  await app.click("Right");
  await expect(app.status).toContainText("Solved in 2 moves");
});

test("says when the goal can no longer be reached", async ({ app }) => {
  await app.enter(["D.DD", "DRGD", "D.DD"]);
  await app.click("Play");
  await app.press("ArrowUp");
  await expect(app.status).toContainText("The goal can no longer be reached");
  await app.press("z");
  await expect(app.status).toContainText("Bring R to rest on the goal");
});

test("WASD works on a Korean layout", async ({ app, page }) => {
  await app.click("Play");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "ㄴ", code: "KeyS" });
  await app.expectRobot("R", 1, 6);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap chooses the robot, and a swipe slides it", async ({ app }) => {
    await app.enter(HELPED);
    await app.click("Play");
    await app.touch([[2, 3]]);
    await app.touch([[2, 1]], [[1, 1.2]]);
    await app.expectRobot("1", 0, 3);
    await app.touch([[0, 0]], [[0, 1]]);
    await expect(app.status).toContainText("Solved in 2 moves");
  });
});
