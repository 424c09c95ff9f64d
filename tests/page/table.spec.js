import { formatGame, gameBoard, parseGame, path, replay, solve } from "ricochet-robot";
import { test as base, expect, PHONE } from "./support/app.js";
import { GAME, ID, standing, TARGETS, Table } from "./support/table.js";

const test = base.extend({ table: ({ app }, use) => use(new Table(app.page)) });
test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

const BOARD = gameBoard(GAME);
const SOLUTION = path(BOARD);
const at = (row, col) => ({ row, col });

test("from the first screen, 13 taps set up five robots and give the answer", async ({ table }) => {
  const silver = at(15, 0);
  await table.tap("Board game");
  await table.tap("1999 or 3rd");
  for (const [corner, id] of GAME.tiles.entries()) {
    await expect(table.tiles).toHaveCount(8 - 2 * corner);
    expect((await table.tiles.first().boundingBox()).width).toBeGreaterThan(110);
    await table.tapTile(id);
  }
  for (const cell of Object.values(GAME.robots)) await table.tapCell(cell);
  await table.tap("Add the silver robot");
  await table.tapCell(silver);
  await table.tapCell(GAME.target);
  const game = { ...GAME, robots: { ...GAME.robots, silver } };
  await expect(table.headline).toHaveText(`${solve(gameBoard(game))} moves`);
  await expect(table.moves.first()).toHaveText(/^1(Red|Green|Blue|Yellow|Silver) [a-z]+$/);
  expect(table.taps).toBe(13);
  expect(await table.id()).toBe(formatGame(game));

  await table.tap("Game");
  await table.tap("New game");
  await table.reload();
  await expect(table.tiles).toHaveCount(8);
});

test("a wrong tap is mended with one more", async ({ table }) => {
  await table.open();
  await expect(table.tiles).toHaveCount(16);
  await table.tapTile("red-d");
  await expect(table.tiles).toHaveCount(12);
  await table.tap("Undo");
  for (const id of GAME.tiles) await table.tapTile(id);

  const { red, green, blue, yellow } = GAME.robots;
  await table.tapCell({ ...red, col: red.col - 1 });
  await table.tap("Right");
  await table.expectRobots({ red });
  await table.tapCell(at(7, 7));
  await expect(table.detail).toHaveText("A robot cannot stand there.");
  await table.tapCell(at(12, 12));
  await table.drag(at(12, 12), green);
  for (const cell of [blue, yellow, TARGETS[0]]) await table.tapCell(cell);
  await expect(table.detail).toHaveText("Red to the red circle.");
  // A tap beside a target is a tap on it.
  await table.tapCell({ ...GAME.target, row: GAME.target.row - 1 });
  await expect(table.detail).toHaveText("Blue to the blue circle.");
  expect(await table.id()).toBe(ID);
});

test("the next round takes two taps, and a new tab has the game", async ({ table, context }) => {
  await table.open(ID);
  await table.tap("Next round");
  await table.tapCell(TARGETS[0]);
  const next = { ...GAME, robots: standing(BOARD, SOLUTION), target: TARGETS[0] };
  await expect(table.headline).toHaveText(`${solve(gameBoard(next))} moves`);
  expect(table.taps).toBe(2);
  await table.reload();
  expect(await table.id()).toBe(formatGame(next));

  const later = new Table(await context.newPage());
  await later.page.goto("./");
  expect(await later.id()).toBe(formatGame(next));
  await later.tap("Next round");
  await expect(later.detail).toContainText("Used so far: 2 of 17.");
  await expect(table.headline).toHaveText("Tap the target");
  await later.tap("Undo");
  await later.tap("Undo");
  await expect(later.detail).toContainText("Used so far: 1 of 17.");
});

test("a hidden answer is revealed as a number, as hints, or as moves", async ({ app, table }) => {
  await table.open(ID);
  await table.tap(table.switch("Hide answer"));
  await expect(table.headline).toHaveText("Answer hidden");
  await expect(table.moves).toHaveCount(0);
  await expect(table.button("Next round")).toBeEnabled();
  await app.expectLabels().not.toContain("1");
  await table.tap("Number");
  await expect(table.headline).toHaveText(`${SOLUTION.length} moves`);
  const color = BOARD.colors[SOLUTION[0].robot];
  await table.tap("Hint");
  await expect(table.detail).toHaveText(`Move the ${color} robot.`);
  await table.tap("Hint");
  await expect(table.detail).toHaveText(`Move the ${color} robot ${SOLUTION[0].direction}.`);
  await table.tap("Moves");
  await expect(table.moves).toHaveCount(SOLUTION.length);
  await app.expectLabels().toContain("1");
  await table.tap("Next round");
  await table.tapCell(TARGETS[0]);
  await expect(table.headline).toHaveText("Answer hidden");
});

test("the next round can start where the player's own moves end", async ({ table }) => {
  await table.open(ID);
  await table.tap("My moves");
  await table.drag(GAME.robots.green, { ...GAME.robots.green, row: 5 });
  await expect(table.headline).toHaveText("1 move so far");
  await expect(table.button("Next round")).toBeDisabled();
  await table.tap("Up");
  await expect(table.detail).toHaveText("Not allowed: the green robot may not go straight back.");

  const after = replay(BOARD, [{ robot: "2", direction: "down" }]).moves;
  const rest = path(BOARD, { after });
  await table.tap("Hint");
  await expect(table.detail).toHaveText(`Move the ${BOARD.colors[rest[0].robot]} robot.`);
  await table.play(BOARD, rest);
  await expect(table.headline).toHaveText(`Solved in ${rest.length + 1} moves`);
  await table.tap("Next round");
  await table.expectRobots(standing(BOARD, [...after, ...rest]));
});

test("a tap right after a fast swipe counts", async ({ table }) => {
  await table.open(ID);
  await table.tap("My moves");
  const { x, y } = await table.button("Up").boundingBox();
  await table.drag(GAME.robots.green, { ...GAME.robots.green, row: 14 });
  await table.touch({ x: x + 10, y: y + 10 });
  await expect(table.detail).toContainText("may not go straight back");
});

test("it says when the must-turn rule lengthens the answer", async ({ table }) => {
  await table.open("BA10+52+F45B76E6A2+C6");
  await expect(table.headline).toHaveText("4 moves");
  await expect(table.detail).toHaveText("The must-turn rule makes it longer. Without it: 1 move.");
  await table.tap(table.switch("Must turn"));
  await expect(table.headline).toHaveText("1 move");
  await expect(table.switch("Deflectors")).toBeHidden();
});

test("an ID says whether its deflectors are in play, with a switch", async ({ table }) => {
  const id = "FCDE+50+5A53F8CF52+C4";
  await table.open(id);
  await expect(table.detail).toContainText("Deflectors are out of play.");
  await table.tap(table.switch("Deflectors"));
  await expect(table.detail).toContainText("Deflectors are in play.");
  await expect(table.headline).toHaveText(
    `${solve(gameBoard(parseGame(`${id} deflectors`)))} moves`,
  );
  expect(await table.id()).toBe(`${id} deflectors`);

  await table.open("C765+42+1421BD0F+59");
  await expect(table.switch("Deflectors")).not.toBeChecked();
  await table.tap(table.switch("Deflectors"));
  await expect(table.detail).toContainText("is on a deflector");
  await expect(table.switch("Deflectors")).not.toBeChecked();
});

test("an ID is pasted and copied, and a damaged one loses nothing", async ({
  table,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.open();
  await page.evaluate((id) => navigator.clipboard.writeText(` ${id.toLowerCase()}\n`), ID);
  await page.keyboard.press("ControlOrMeta+v");
  await expect(table.headline).toHaveText(`${SOLUTION.length} moves`);
  await table.tap("Game");
  await page.getByRole("textbox", { name: "Game ID" }).fill("0765+42+2E21BD0+59");
  await table.tap("Open");
  await expect(page.getByRole("dialog")).toContainText(`"2E21BD0" for the robots' cells`);
  await table.tap("Copy");
  await expect(page.getByRole("dialog")).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(ID);

  await page.evaluate(() => localStorage.setItem("ricochet-robot:language", "ko"));
  await table.reload();
  await table.open("0765+42+2E21780F+59");
  await expect(table.detail).toHaveText("게임 ID의 로봇 위치 부분(“78”)이 잘못되었습니다.");
  await expect(table.moves).toHaveCount(SOLUTION.length);
});

test("a dealt game goes through all 17 targets, and keeps score", async ({ table, page }) => {
  await table.patchWorkers(
    "let n = 1; Math.random = () => (n = (n * 48271) % 2147483647) / 2147483647",
  );
  await table.tap("Deal a game");
  const saved = () =>
    page.evaluate(() => JSON.parse(localStorage["ricochet-robot:table:1"]).sitting);
  const targets = new Set();
  let total = 0;
  for (let round = 1; round <= 17; round++) {
    await expect(table.headline).toHaveText(`Round ${round} of 17`);
    const { tiles, robots, target, deflectors } = await saved();
    targets.add(`${target.color} ${target.shape}`);
    if (round <= 2) {
      const board = gameBoard({ tiles, robots, target, deflectors });
      const moves = path(board);
      total += moves.length;
      await table.play(board, moves);
      await expect(table.detail).toContainText("Perfect");
    } else await table.button("Moves").press("Enter");
    await expect(table.button("Next round")).toBeEnabled();
    await page.keyboard.press("n");
  }
  expect(targets.size).toBe(17);
  await expect(table.headline).toHaveText("2 of 17 solved");
  await expect(table.detail).toHaveText(
    `You took ${total} moves for those. The fewest is ${total}.`,
  );
});

test("keys that come faster than the worker answers keep their order", async ({ table, page }) => {
  await table.open();
  for (const id of GAME.tiles) await page.locator(`[data-tile="${id}"]`).press("Enter");
  await expect(table.canvas).toBeFocused();
  const robots = ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight"].flatMap((key) => [
    key,
    "Enter",
  ]);
  await table.canvas.evaluate(
    (canvas, keys) => {
      for (const key of keys)
        canvas.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    },
    [...robots, "ArrowRight", "Enter"],
  );
  await expect(table.moves).not.toHaveCount(0);
  expect(await table.id()).toBe("0765+40+00102021+2E");
});

test("a long search shows the best solution so far, with what is proven", async ({ table }) => {
  // The worker is held at its first report of a solution, however fast the search is.
  await table.patchWorkers(`
    const post = postMessage;
    self.postMessage = (reply) => { post(reply); while (reply.progress?.best); };
  `);
  await table.open("0765+42+2E21BD0F+93");
  await expect(table.detail).toContainText("Perhaps not the fewest");
  await table.tap("Cancel");
  await expect(table.button("Search again")).toBeVisible();
  await expect(table.detail).toContainText("Perhaps not the fewest");
  await expect(table.headline).toHaveText(`${await table.moves.count()} moves`);
  await table.tap("Next round");
  await expect(table.headline).toHaveText("Tap the target");
});

test("robots are moved and silver is taken off after a round has begun", async ({ app, table }) => {
  await table.open("0765+52+2E21BD0FF0+59");
  await table.tap("Game");
  await table.tap("Move the robots");
  await table.tap("Silver");
  await table.tap("Remove");
  await table.tapCell(GAME.robots.yellow);
  await expect(table.headline).toHaveText("Where is Yellow?");
  await table.tapCell(at(15, 15));
  await table.tapCell(GAME.target);
  await table.moves.first().waitFor();
  expect(await table.id()).toBe("0765+42+2E21BDFF+59");
  const answer = await table.headline.textContent();
  await table.tap("Game");
  await table.tap("Open as a puzzle");
  await app.expectSize({ height: 16, width: 16 });
  await expect(app.headline).toHaveText(answer);
});

test("the keyboard alone sets a game up", async ({ app, table, page }) => {
  await table.open();
  for (const id of GAME.tiles) await page.locator(`[data-tile="${id}"]`).press("Enter");
  await expect(table.canvas).toBeFocused();
  await app.press("ArrowDown", "Enter", "ArrowDown", "Enter", "ArrowDown", "Enter");
  await app.press("ArrowRight", "Enter", "ArrowRight");
  await expect(app.announcer).toHaveText("row 3, col 15: the red hexagon");
  await app.press("Enter");
  await expect(table.moves).not.toHaveCount(0);
  await app.press("ArrowRight");
  await expect(app.announcer).toContainText("Move 1:");
  expect(await table.id()).toBe("0765+40+00102021+2E");
});

test("a saved game of the first format opens, and a damaged one does not get in the way", async ({
  table,
  page,
}) => {
  const sitting = {
    ...{ ...GAME, toPlace: [], chosen: "blue", used: [at(1, 4)], mustTurn: true, solo: null },
    ...{ played: [{ robot: "R", direction: "down" }], revealed: "number", showsMoves: false },
  };
  const open = async (text) => {
    await page.evaluate((saved) => localStorage.setItem("ricochet-robot:table:1", saved), text);
    await table.reload();
  };
  await table.open();
  const saved = (change) =>
    JSON.stringify({ edition: "1999", hides: true, sitting: { ...sitting, ...change }, past: [] });
  await open(saved({}));
  await expect(table.headline).toHaveText("1 move so far");
  for (const text of ["{", "null", saved({ used: 3 }), saved({ tiles: ["a", "b", "c", "d"] })]) {
    await open(text);
    await expect(table.headline).toHaveText("Top left tile");
  }
});
