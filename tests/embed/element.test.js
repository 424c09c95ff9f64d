// <ricochet-board> from the packed tarball, as visitors and as apps use it.

import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import AxeBuilder from "@axe-core/playwright";
import { Resvg } from "@resvg/resvg-js";
import { path } from "ricochet-robot";
import { svg } from "ricochet-robot/svg";
import * as vite from "vite";
import { examples, root, tool } from "../package/project.js";
import { CLASSIC, CLASSIC_WAY, EVERY_FLOOR, HARD, LONG } from "./boards.js";
import { DIST, expect, project, show, visit } from "./host.js";

const tag = (attributes, children = "") =>
  `<ricochet-board ${attributes}>${children}</ricochet-board>`;
const SOLUTION = tag(`id="a" board="${CLASSIC}"`);
const GAME = tag(`id="a" board="${CLASSIC}" mode="play"`);
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const arrowKey = (direction) => `Arrow${direction[0].toUpperCase()}${direction.slice(1)}`;
const blockOf = (document, language) =>
  readFileSync(join(root, document), "utf8").split(`\`\`\`${language}\n`)[1].split("```")[0];

async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Collects the events of #a in `seen`. */
const listen = (page) =>
  page.evaluate(() => {
    window.seen = [];
    for (const type of ["answer", "change", "solved", "error"]) {
      a.addEventListener(type, ({ detail, bubbles }) => seen.push({ type, detail, bubbles }));
    }
  });

describe("a visitor", () => {
  test("steps through the solution, and hears each move", async (t) => {
    const page = await show(t, SOLUTION);
    await expect(page.getByRole("status")).toContainText("7 moves");
    await page.getByRole("button", { name: "Next step" }).click();
    await press(page, ["ArrowRight"]);
    await expect(page.locator("[aria-live]")).toHaveText(
      "Move 2: robot R left to row 2, column 3.",
    );
    await page.getByRole("button", { name: "Run" }).click();
    await page.waitForFunction(() => a.step === 7 && a.solved);
    await expect(page.getByRole("img")).toHaveAccessibleDescription(/A grid of 5 by 7 cells/);
  });

  test("plays by keyboard on the board that has the focus, and on no other", async (t) => {
    const page = await show(t, GAME + GAME.replace('"a"', '"b"'));
    await listen(page);
    await press(page, ["ArrowLeft", "Tab", "h", "a", "z", ...CLASSIC_WAY.map(arrowKey)]);
    await expect(page.locator("#a [role=status]")).toContainText("fewest possible, with 1 hint");
    const [solved, others] = await page.evaluate(() => [seen.at(-1), b.moves]);
    expect(solved).toEqual({
      type: "solved",
      detail: { moves: path(CLASSIC), fewest: 7, hints: 1 },
      bubbles: true,
    });
    expect(others).toEqual([]);
  });

  test("chooses the silver robot with S", async (t) => {
    const page = await show(t, tag('id="a" mode="play"'));
    const board = { ...EVERY_FLOOR, colors: { ...EVERY_FLOOR.colors, 2: "silver" } };
    await page.evaluate((board) => Object.assign(a, { board }).focus(), board);
    await press(page, ["s"]);
    await expect(page.getByRole("button", { name: "silver", pressed: true })).toHaveText("Si");
    expect(await page.evaluate(() => a.moves)).toEqual([]);
  });

  test("swipes a robot, and scrolls from anywhere else with a finger or the wheel", async (t) => {
    const tall = '<meta name="viewport" content="width=device-width"><p style="height:3000px">';
    const page = await show(t, GAME + tall, PHONE);
    const session = await page.context().newCDPSession(page);
    const box = await page.locator("canvas").boundingBox();
    async function drag([x, y], [across, down]) {
      const at = (share) => [
        { x: box.x + box.width * x + across * share, y: box.y + box.height * y + down * share },
      ];
      const touch = (type, touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", at(0));
      for (const share of [0.3, 0.6, 1]) await touch("touchMove", at(share));
      await touch("touchEnd", []);
    }
    await drag([0.91, 0.18], [0, 60]);
    expect(await page.evaluate(() => [a.moves[0].direction, scrollY])).toEqual(["down", 0]);
    await page.mouse.move(box.x + 100, box.y + 100);
    await page.mouse.wheel(0, 20);
    await page.waitForFunction(() => scrollY === 20);
    await drag([0.3, 0.8], [0, -90]);
    await page.waitForFunction(() => scrollY > 20 && a.moves.length === 1);
  });

  test("meets no axe violation, in any mode, theme or language", async (t) => {
    const boards = ["solution", "play", "still"].map((mode) =>
      tag(`board="R1. ..G" mode="${mode}"`),
    );
    const all = boards.join("") + tag('board="R.x"');
    const dark = `<div lang="ko" style="background:#111;color:#eee">${all}</div>`;
    const page = await show(t, `<h1>Boards</h1>${all}${dark}`, { viewport: PHONE.viewport });
    await expect(page.getByRole("button", { name: "힌트" })).toBeVisible();
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("sees no sliding under reduced motion", async (t) => {
    const page = await show(t, GAME);
    const framesOfSlide = () =>
      page.evaluate(async () => {
        const real = requestAnimationFrame;
        let frames = 0;
        await new Promise((resolve) => real(() => real(resolve)));
        window.requestAnimationFrame = (paint) => ++frames && real(paint);
        a.slide(a.moves.length ? "right" : "left");
        await new Promise(real);
        window.requestAnimationFrame = real;
        return frames;
      });
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await framesOfSlide()).toBe(1);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    expect(await framesOfSlide()).toBe(2);
  });
});

describe("an app", () => {
  test("may set properties early and in any order, and move the element", async (t) => {
    const early = `Object.assign(a, { step: 1, moves: ["left", "down"], board: "${CLASSIC}".split(" "), mode: "play" })`;
    const page = await show(t, `${tag('id="a"')}<script>${early}</script>`);
    const route = () => page.evaluate(() => a.moves.map((move) => move.direction).join());
    expect(await route()).toBe("left");
    await page.evaluate(() => {
      document.body.append(a);
      Object.assign(a, { board: a.board.join("\n"), moves: ["left"] });
    });
    await page.getByRole("button", { name: "Redo" }).click();
    expect(await route()).toBe("left,down");
    await page.evaluate(() => a.setAttribute("board", "R.G"));
    expect(await page.evaluate(() => [a.fewest, a.step, a.slide("right"), a.solved])).toEqual([
      1,
      0,
      undefined,
      true,
    ]);
    await expect(page.evaluate(() => a.slide("north"))).rejects.toThrow(/direction/);
  });

  test("shows a route of its own, and takes it back", async (t) => {
    const page = await show(t, tag(`id="a" board="${CLASSIC}" step="3"`));
    const stateAfter = (change) =>
      page.evaluate((change) => [Object.assign(a, change).moves.length, a.step, a.fewest], change);
    expect(await stateAfter({})).toEqual([7, 3, 7]);
    expect(await stateAfter({ moves: ["left"] })).toEqual([1, 0, 7]);
    expect(await stateAfter({ moves: null })).toEqual([7, 0, 7]);
    expect(await stateAfter({ board: "RG.", mode: "still" })).toEqual([0, 0, undefined]);
    expect(await stateAfter({ mode: "solution" })).toEqual([0, 0, -1]);
  });

  test("is told of a fault, which shows as text", async (t) => {
    const page = await show(t, SOLUTION);
    await listen(page);
    await page.evaluate(() => Object.assign(a, { board: { "<b>x</b>": 1 } }));
    await expect(page.getByRole("alert")).toContainText("<b>x</b>");
    await page.waitForFunction(() =>
      seen.some((one) => one.detail.code === "invalid-board" && !one.bubbles),
    );
    await page.evaluate(() =>
      Object.assign(a, { board: "R.G\n...\n@rules must-turn", moves: ["right"] }),
    );
    await expect(page.getByRole("alert")).toContainText("moves[0]");
    await expect(page.locator("canvas")).toBeVisible();
  });

  test("has it follow the page's language, theme and colors", async (t) => {
    const page = await show(t, SOLUTION);
    const floor = () =>
      page.locator("canvas").evaluate((canvas) => {
        const { data } = canvas
          .getContext("2d")
          .getImageData(canvas.width - 40, canvas.height - 40, 1, 1);
        return data.slice(0, 3).join();
      });
    await expect.poll(floor).toBe("255,255,255");
    await page.evaluate(() => Object.assign(document.documentElement, { lang: "ko-KR" }));
    await expect(page.getByRole("status")).toContainText("7번 이동");
    await page.addStyleTag({ content: ":root { color-scheme: dark }" });
    await expect.poll(floor).toBe("27,32,43");
    await page.addStyleTag({ content: "main { --ricochet-floor: teal }" });
    await expect.poll(floor).toBe("0,128,128");
  });

  for (const theme of ["light", "dark"]) {
    test(`gets the same ${theme} picture from the canvas as from svg`, async (t) => {
      const moves = path(EVERY_FLOOR);
      const picture = new Resvg(svg(EVERY_FLOOR, { moves, theme, cellSize: 50 }), {
        font: { loadSystemFonts: false },
      }).render();
      const style = `width:${picture.width + 20}px`;
      const page = await show(t, tag(`id="a" mode="still" theme="${theme}" style="${style}"`));
      await page.evaluate((given) => Object.assign(a, given), { board: EVERY_FLOOR, moves });
      const unlike = () =>
        page.locator("canvas").evaluate((canvas, pixels) => {
          const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
          const theirs = atob(pixels);
          return (
            data.filter((byte, at) => !(Math.abs(byte - theirs.charCodeAt(at)) < 40)).length /
            data.length
          );
        }, picture.pixels.toString("base64"));
      // The renderer has no fonts here, so the letters differ.
      await expect.poll(unlike).toBeLessThan(0.015);
    });
  }

  test("is not held up by a hard board, whose worker ends with the board or the element", async (t) => {
    const page = await show(t, tag(`id="a" board="${HARD}"`));
    const workers = () => page.workers().length;
    await expect.poll(workers).toBe(1);
    await expect(page.locator(".progress")).toContainText(/No solution under|Perhaps not/);
    await page.evaluate(() => Object.assign(a, { board: "R.G" }));
    await expect.poll(workers).toBe(0);
    await page.evaluate((board) => Object.assign(a, { board }), HARD);
    await expect.poll(workers).toBe(1);
    await page.evaluate(() => {
      window.gone = new WeakRef(a);
      a.remove();
    });
    await expect.poll(workers).toBe(0);
    expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
    await expect
      .poll(() => page.requestGC().then(() => page.evaluate(() => !gone.deref())))
      .toBe(true);
  });

  test("may forbid workers and inline styles", async (t) => {
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    const page = await show(t, tag(`id="a" board="${LONG}"`, "Fallback"), { policy });
    await expect(page.getByText("needs a worker")).toBeVisible();
    expect((await page.locator("canvas").boundingBox()).height).toBeGreaterThan(700);
    await expect(page.locator("slot")).toBeHidden();
  });

  test("keeps its fallback where the solver cannot start", async (t) => {
    const page = await show(t, tag(`board="${CLASSIC}"`, svg(CLASSIC)), {
      policy: "default-src 'self'",
    });
    await expect(page.getByRole("alert")).toBeVisible();
    await expect(page.getByRole("img", { name: "A grid of 5 by 7" })).toBeVisible();
  });

  test("may load it twice", async (t) => {
    const page = await show(t, SOLUTION);
    await page.evaluate((file) => import(file).then(() => {}), `${DIST}/board.js?again`);
    expect(await page.evaluate(() => a.fewest)).toBe(7);
  });
});

describe("the docs", () => {
  const OPTIONS = { strict: true, noEmit: true, jsx: "react-jsx", module: "nodenext", types: [] };
  function checkTypes(file) {
    project.write("tsconfig.json", JSON.stringify({ compilerOptions: OPTIONS, files: [file] }));
    tool("tsc", ["--project", project.folder]);
  }

  test("Node imports both entries, and the types need no React", () => {
    const [example] = Object.values(examples("docs/embedding.md"));
    project.write("node.js", `import "ricochet-robot/board";\n${example}`);
    expect(project.node("node.js")).toBe("true");
    expect(project.node("--print", 'typeof require("ricochet-robot/board")')).toBe("object");
    const use = `const game = document.createElement("ricochet-board");
      game.moves = ["up"];
      game.addEventListener("answer", ({ detail }) => detail.fewest + game.moves[0].to.row);
      // @ts-expect-error
      game.mode = "edit";`;
    project.write("plain.ts", `import "ricochet-robot/board";\n${example}${use}`);
    checkTypes("plain.ts");
  });

  test("the React example has types, and plays under Vite", async (t) => {
    const hosts = join(root, "tests", "package", "hosts", "node_modules");
    for (const name of ["react", "react-dom", "@types"]) {
      symlinkSync(join(hosts, name), join(project.folder, "node_modules", name), "junction");
    }
    const start = `import { createRoot } from "react-dom/client";
      createRoot(document.body).render(<Level rows={["R.G"]} />);`;
    project.write("app.tsx", blockOf("docs/embedding.md", "tsx") + start);
    checkTypes("app.tsx");
    project.write("index.html", '<body><script type="module" src="./app.tsx"></script>');
    await vite.build({
      root: project.folder,
      base: "/dist/",
      configFile: false,
      logLevel: "error",
    });
    const page = await visit(t, readFileSync(join(project.folder, "dist", "index.html"), "utf8"));
    await page.getByRole("button", { name: "Right" }).click();
    await expect(page.locator("output")).toHaveText("1 of 1");
  });

  test("the daily puzzle can be played, with a reload on the way", async (t) => {
    const page = await visit(t, "");
    await page.clock.setFixedTime("2030-01-01T12:00Z");
    project.write("daily.html", blockOf("docs/recipes.md", "html"));
    await page.goto("http://localhost/daily.html");
    const game = page.locator("ricochet-board");
    const play = (moves) =>
      game.evaluate(
        (game, moves) => moves.map((move) => game.slide(move.direction, move.robot)),
        moves,
      );
    await expect(page.getByRole("status")).toContainText("Your move");
    const moves = path(await game.evaluate((game) => game.board));
    await play(moves.slice(0, 3));
    await page.reload();
    await expect(page.getByRole("status")).toContainText("3 moves so far");
    await expect.poll(() => game.evaluate((game) => game.fewest)).toBe(7);
    await play(moves.slice(3));
    await expect(page.locator("#score")).toHaveText("2030-01-01: 7/7, hints: 0");
  });
});
