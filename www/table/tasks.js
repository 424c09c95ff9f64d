// What a worker does for the Board game screen.

/** @import { Cell, Game } from "ricochet-robot" */
/** @import { Grid } from "../board/grid.js" */
/** @import { Layout, PicturedTile, Sitting } from "./state.js" */
import { formatGame, gameBoard, gameTargets, gameTiles, parseGame, replay } from "ricochet-robot";
import { canHoldPiece, cellAt, sameCell, toGrid } from "../board/grid.js";

// A board needs a robot and a goal. Until the player gives them they wait here, and are not drawn.
const CORNER = { row: 0, col: 0 };

/** @type {(sitting: Pick<Sitting, "tiles" | "robots" | "target" | "deflectors">) => Game} */
const gameOf = ({ tiles, robots, target, deflectors }) => ({
  tiles: /** @type {Game["tiles"]} */ (tiles),
  robots: Object.keys(robots).length > 0 ? robots : { red: CORNER },
  target: target ?? { ...CORNER, color: "any" },
  deflectors:
    deflectors && gameTiles().some((tile) => tile.hasDeflectors && tiles.includes(tile.id)),
});

/** @type {(tiles: string[]) => Pick<Layout, "grid" | "targets">} */
const emptyBoard = (tiles) => ({
  grid: toGrid(gameBoard(gameOf({ tiles, robots: {}, target: null, deflectors: true }))),
  targets: gameTargets(tiles),
});

/** @type {<Item>(items: Item[]) => Item[]} */
const shuffled = (items) =>
  items
    .map((item) => ({ item, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);

/** @type {(grid: Grid, targets: Cell[]) => Cell[]} */
const freeCells = (grid, targets) =>
  [...grid.cells.keys()]
    .filter((index) => canHoldPiece(grid.cells[index]))
    .map((index) => cellAt(grid, index))
    .filter((cell) => !targets.some((target) => sameCell(target, cell)));

export const tableTasks = {
  /** @param {string} id */
  parseGame: (id) => parseGame(id),

  /** @type {(sitting: Sitting) => Layout} */
  layOut(sitting) {
    const game = gameOf(sitting);
    const printed = gameBoard(game);
    const board = { ...printed, rules: { ...printed.rules, mustTurn: sitting.mustTurn } };
    const isOn = sitting.target !== null && sitting.toPlace.length === 0;
    const { moves, solved, refused } = replay(board, sitting.played);
    return {
      grid: toGrid(board),
      targets: gameTargets(game.tiles),
      id: isOn ? formatGame(game) : null,
      played: moves,
      solved: isOn && solved,
      refusal: refused?.at(-1)?.reason,
    };
  },

  /**
   * Each tile in each corner. The first tile, which has no wall on a seam, fills the other three.
   * @type {() => PicturedTile[]}
   */
  pictureTiles: () =>
    gameTiles().map((tile, _, [filler]) => ({
      ...tile,
      corners: [0, 1, 2, 3].map((corner) => {
        const { grid, targets } = emptyBoard(Array(4).fill(filler.id).with(corner, tile.id));
        /** @param {Cell} cell */
        const cornerOf = ({ row, col }) => [0, 1, 3, 2][2 * (row >> 3) + (col >> 3)];
        return { grid, targets: targets.filter((target) => cornerOf(target) === corner) };
      }),
    })),

  /**
   * One tile of each colour, four robots off the targets, and the targets in the order of play.
   * @param {string} edition
   */
  deal(edition) {
    const sides = shuffled(gameTiles().filter(({ editions }) => editions.includes(edition)));
    const tiles = shuffled([...new Map(sides.map(({ color, id }) => [color, id])).values()]);
    const { grid, targets } = emptyBoard(tiles);
    const [red, green, blue, yellow] = shuffled(freeCells(grid, targets));
    return { tiles, robots: { red, green, blue, yellow }, deck: shuffled(targets) };
  },
};
