// The guess at a maze's characters, which needs no browser.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { format, parse } from "ricochet-robot";
import { withLegend } from "../../www/puzzle/entry/legend.js";
import { entryTasks } from "../../www/puzzle/entry/tasks.js";
import { SEVEN } from "./support/boards.js";

const read = (text) => entryTasks.read({ text, choice: 0, switched: {} });

/** The rows that Accept would give, or nothing if there is no offer. */
function accepted(text) {
  const { legend = [] } = read(text);
  if (legend.length === 0) return undefined;
  return format(parse(withLegend(text, legend, { meanings: {}, goalStops: false }))).join("\n");
}

test("every form in the notation's page is guessed when it is drawn with other characters", () => {
  const page = readFileSync(new URL("../../docs/notation.md", import.meta.url), "utf8");
  const forms = [...page.matchAll(/^\| [^|]+ \| `([^`]+)` \| `([.DRG⏎]+)` \|$/gm)].map((match) =>
    match
      .slice(1)
      .map((shown) => shown.replaceAll("⏎", "\n").replaceAll("⇥", "\t").replaceAll("\\|", "|")),
  );
  const drawing = "+-+-+-+\n|R .|.|\n+ +-+ +\n|D . G|\n+-+-+-+";
  expect(forms.length).toBeGreaterThan(15);
  for (const [form, board] of [...forms, [drawing, drawing]]) {
    for (const alphabet of [".#SF", "_#@E", ".OPT", "⬜⬛🤖🏁"]) {
      const cells = [...alphabet];
      const redraw = (cell) => cells[".DRG".indexOf(cell.normalize("NFKC").toUpperCase())];
      // Only whole words of cells are rows, or those that follow an escaped line break.
      const text = form
        .replaceAll("…", "...")
        .replace(/(?<=^|\\n|[^\p{L}])[.DRGＲ．Ｇ]+(?!\p{L})/giu, (row) =>
          [...row].map(redraw).join(""),
        );
      expect.soft(accepted(text), text).toBe(board);
    }
  }
});

test("margins are never taken for cells", () => {
  const rows = ["S..0", "0...", "F0..", "...."];
  const table = rows.map((row) => `| ${[...row].join(" | ")} |`);
  for (const lines of [
    rows.map((row) => `    ${row}`),
    rows.map((row) => `${row}  `),
    rows.map((row) => `> ${row}`),
    rows.map((row) => `// ${row}`),
    rows.map((row) => `\t${row}`),
    rows.map((row, index) => `${index + 1}  ${row}`),
    rows.map((row, index) => `${index + 1}. ${row}`),
    rows.map((row) => [...row].join("\t")),
    table.toSpliced(1, 0, "|---|---|---|---|"),
  ]) {
    expect.soft(accepted(lines.join("\n")), lines[0]).toBe("R..D\nD...\nGD..\n....");
  }
});

test("each character gets its usual meaning", () => {
  for (const [text, expected] of [
    [".....0...S\n....0.....\n0.F...0...", "0=D .=. F=G S=R"],
    ["Level 1\n#####\n#@ X#\n# # #\n#####", " =. #=D @=R X=G"],
    ["   #  S\n # E   \n    # #\n#    # ", " =. #=D E=G S=R"],
    ["___#__@ _#_E___ ____#_# #____#_", "#=D @=R E=G _=."],
    ["SFFF\nFHFH\nFFFH\nHFFG", "F=. G=G H=hole S=R"],
    ['maze = ["S.#", "_.#", "_.E"]', "#=D .=. E=G S=R _=land"],
    ["[[0, 0, 1], [2, 1, 0], [0, 0, 3]]", "0=. 1=D 2=R 3=G"],
    ["3 3\n0 0 1\n2 1 0\n0 0 3", "0=. 1=D 2=R 3=G"],
    ["R . #\n1 . #\n. . G", "1=helper #=D .=. G=G R=R"],
    ["S.#\n..F\n\n#S..\n.#.F", "#=D .=. F=G S=R"],
  ]) {
    const guesses = read(text).legend.map(({ character, meaning }) => `${character}=${meaning}`);
    expect.soft(guesses.toSorted(), text).toEqual(expected.match(/.=\S+/g).toSorted());
  }
});

test("typos, prose and bytes that were not decoded get no offer", () => {
  for (const text of [
    SEVEN.with(1, ".D.G,..").with(3, "D.,..D.").join("\n"),
    "R.,.\n.,..\n...G",
    "R..\n.x.\n..G",
    "R.y\n.x.\n..G",
    "R.R\n..G",
    "1: R....\n2: ...G.\n3: .,.;.",
    "R . .\n-    \nG . .",
    "hello\nworld",
    "the quick brown fox\njumps over lazy dog",
    "R.\ufffd\n\ufffd.G",
  ]) {
    expect.soft(read(text).legend, text).toEqual([]);
  }
});

test("a maze that has lost a cell is told so first", () => {
  const { problem } = read("......\n.S..0.\n0...F.\n..0..\n0.....");
  expect(problem).toMatchObject({ code: "ragged-rows", row: 3 });
});

test("a text that has outgrown a switched rule is refused", () => {
  const text = `RG\n${"..\n".repeat(1099)}`.replaceAll("\n", `${".".repeat(1098)}\n`);
  const { problem } = entryTasks.read({ text, choice: 0, switched: { mustTurn: true } });
  expect(problem).toMatchObject({ code: "too-large", expected: 1024 * 1024 });
});
