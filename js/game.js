// The board game's positions, tiles and targets, to and from the numbers of `src/wasm/game.rs`.
//
//   a piece    its row, its column, and its color's index in TARGET_COLORS
//   a game     four tiles, 1 if deflectors are in play, the target as a piece, then the robots
//   a target   a piece, then its shape's index

/** @import * as Api from "./types.js" */

import { checkedText } from "./board-input.js";
import { invalid, place, record, wordIndex } from "./board-object.js";
import { engine } from "./engine.js";
import { COLORS, isRecord, mustBe } from "./values.js";

const CELL_KEYS = ["row", "col"];
const TARGET_COLORS = /** @type {Api.Target["color"][]} */ ([...COLORS, "any"]);
/** @type {Api.Shape[]} */
const SHAPES = ["circle", "triangle", "square", "hexagon", "vortex"];

/** @type {(numbers: number[], size: number) => number[][]} */
const chunks = (numbers, size) =>
  Array.from({ length: numbers.length / size }, (_, i) => numbers.slice(i * size, (i + 1) * size));

/** @param {number[]} numbers */
const piece = ([row, col, color]) => ({ row, col, color: TARGET_COLORS[color] });

/** @type {typeof Api.gameTiles} */
export function gameTiles() {
  const lines = engine().gameTiles().trim().split("\n");
  return lines.map((line) => {
    const [id, color, deflectors, ...editions] = line.trim().split(" ");
    const hasDeflectors = deflectors === "1";
    return { id, color: /** @type {Api.Color} */ (color), editions, hasDeflectors };
  });
}

/** @type {string[] | undefined} */
let knownIds;

function tileIds() {
  knownIds ??= gameTiles().map(({ id }) => id);
  return knownIds;
}

/** @type {(tiles: unknown, name: string) => number[]} */
function tileNumbers(tiles, name) {
  if (!Array.isArray(tiles) || tiles.length !== 4) throw invalid(name, "four tile ids", tiles);
  return [0, 1, 2, 3].map((index) => wordIndex(tiles[index], `${name}[${index}]`, tileIds()));
}

/** @param {unknown} game */
function gameNumbers(game) {
  if (!isRecord(game)) throw new TypeError(mustBe("The game", "an object", game));
  const fields = record(game, "game", ["tiles", "robots", "target", "deflectors"]);
  const { tiles, deflectors = false } = fields;
  if (typeof deflectors !== "boolean")
    throw invalid("game.deflectors", "true or false", deflectors);
  const robots = record(fields.robots, "game.robots", COLORS);
  // A target of `gameTargets` serves as it is.
  const { row, col, color } = record(fields.target, "game.target", [
    ...CELL_KEYS,
    "color",
    "shape",
  ]);
  return Uint32Array.of(
    ...tileNumbers(tiles, "game.tiles"),
    Number(deflectors),
    ...place({ row, col }, "game.target", CELL_KEYS),
    wordIndex(color, "game.target.color", TARGET_COLORS),
    ...COLORS.flatMap((name, index) => {
      const cell = robots[name];
      return cell === undefined ? [] : [...place(cell, `game.robots.${name}`, CELL_KEYS), index];
    }),
  );
}

/** @type {typeof Api.parseGame} */
export function parseGame(id) {
  if (typeof id !== "string") throw new TypeError(mustBe("The game ID", "a string", id));
  const numbers = [...engine().parseGame(checkedText(id))];
  const [target, ...robots] = chunks(numbers.slice(5), 3).map(piece);
  return {
    tiles: /** @type {Api.Game["tiles"]} */ (numbers.slice(0, 4).map((tile) => tileIds()[tile])),
    robots: Object.fromEntries(robots.map(({ color, ...cell }) => [color, cell])),
    target,
    deflectors: numbers[4] === 1,
  };
}

/** @type {typeof Api.formatGame} */
export const formatGame = (game) => engine().formatGame(gameNumbers(game));

/** @type {typeof Api.gameBoard} */
export const gameBoard = (game) => engine().gameBoard(gameNumbers(game));

/** @type {typeof Api.gameTargets} */
export function gameTargets(tiles) {
  const numbers = engine().gameTargets(Uint32Array.from(tileNumbers(tiles, "tiles")));
  return chunks([...numbers], 4).map((target) => ({ ...piece(target), shape: SHAPES[target[3]] }));
}
