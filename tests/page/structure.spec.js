// Which folders of www/ may know which.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "@playwright/test";

const SCREENS = ["puzzle", "table", "check"];

const www = new URL("../../www/", import.meta.url);
const files = readdirSync(www, { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /\.(js|ts|css)$/.test(file));

/** The files at the top of www/ have no folder. They put the screens together. */
const folderOf = (file) => (file.includes("/") ? file.split("/")[0] : "");

/** Code, types and styles alike. */
const imports = files.flatMap((file) =>
  [...readFileSync(new URL(file, www), "utf8").matchAll(/(?:from|import)\s*\(?"(\.[^"]*)"/g)].map(
    ([, path]) => ({ file, target: posix.join(posix.dirname(file), path) }),
  ),
);

test("only the files at the top of www/ import from a screen that is not their own", () => {
  const crossing = imports.filter(({ file, target }) => {
    const folder = folderOf(target);
    return (
      (SCREENS.includes(folder) || folder === "") &&
      !target.endsWith(".svg") &&
      folder !== folderOf(file)
    );
  });
  expect(crossing.filter(({ file }) => folderOf(file) !== "")).toEqual([]);
  expect(new Set(crossing.map(({ target }) => folderOf(target)))).toEqual(new Set(SCREENS));
});

test("no two files of words use one name, since the later would replace the earlier", async () => {
  const tables = files.filter((file) =>
    /^(words|table)\/en\.js$|^(puzzle|table)\/(\w+\/)?words\.js$/.test(file),
  );
  const modules = await Promise.all(tables.map((file) => import(new URL(file, www))));
  const names = modules.flatMap(({ en }) => Object.keys(en));
  expect(names).toEqual(expect.arrayContaining(["title", "zoomIn", "nextRound"]));
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
