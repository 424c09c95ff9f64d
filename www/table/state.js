// The Board game screen's state. It rides on the page's store, so `watch` and `el` follow it too.

import { refresh } from "../app/store.js";
/** @import { Cell, Color, Direction, Game, Move, Robot, Target, Tile } from "ricochet-robot" */
/** @import { Grid } from "../board/grid.js" */
/** @import { View } from "../canvas/view.js" */
/** @import { Answer } from "../engine/search.js" */
/** @import { Words } from "./words.js" */
import { movesOf } from "../engine/search.js";

export const EDITIONS = /** @type {const} */ (["1999", "2003", "2013"]);
export const CORNERS = 4;
export const LAST_HINT = 2;

/** @typedef {{ moves: number | null, fewest: number | null }} Result Null is for no solution. */

/**
 * A game in progress, which is what Undo steps through and what is saved.
 * @typedef {object} Sitting
 * @property {string[]} tiles Those chosen so far, clockwise from the top left.
 * @property {Game["robots"]} robots Where they stand as the round begins.
 * @property {Color[]} toPlace The robots that the next taps put down.
 * @property {Color | null} chosen The robot that the arrows move.
 * @property {Game["target"] | null} target
 * @property {Cell[]} used The targets of earlier rounds.
 * @property {boolean} deflectors
 * @property {boolean} mustTurn
 * @property {{ robot: Robot, direction: Direction }[]} played The player's own moves this round.
 * @property {"nothing" | "number" | "moves"} revealed The most that this round has given away.
 * @property {boolean} showsMoves Whether the solution is in view, in place of the player's moves.
 * @property {{ deck: Target[], results: Result[] } | null} solo A dealt game's targets and score.
 */

/**
 * What the package makes of a sitting, once it has four tiles.
 * @typedef {object} Layout
 * @property {Grid} grid
 * @property {Target[]} targets
 * @property {string | null} id The game ID, while a round is on.
 * @property {Move[]} played
 * @property {boolean} solved
 * @property {string} [refusal] The rule that forbids the last of the player's moves.
 */

/** @typedef {Tile & { corners: Pick<Layout, "grid" | "targets">[] }} PicturedTile */

/**
 * @typedef {object} Table
 * @property {typeof EDITIONS[number]} edition
 * @property {boolean} hides Whether each round starts with its answer hidden.
 * @property {Sitting} sitting
 * @property {Sitting[]} past
 * @property {Layout | null} layout
 * @property {PicturedTile[]} tiles
 * @property {Answer} answer
 * @property {number} attempt Goes up to start a stopped search again.
 * @property {number | null} withoutTurning The fewest moves if the must-turn rule were off.
 * @property {Answer} outlook The answer from the player's position, once a hint is asked for.
 * @property {number} hintLevel 1 tells the robot, and 2 its direction.
 * @property {number} step How many of the solution's moves are done.
 * @property {View["motion"]} motion
 * @property {View["blocked"]} blocked
 * @property {Cell | null} cursor The keyboard's cell, or the one under a finger.
 * @property {((words: Words) => string) | null} complaint Why the last thing tried was not done.
 */

/** @type {Sitting} */
export const NEW_SITTING = {
  tiles: [],
  robots: {},
  toPlace: ["red", "green", "blue", "yellow"],
  chosen: null,
  target: null,
  used: [],
  deflectors: true,
  mustTurn: true,
  played: [],
  revealed: "nothing",
  showsMoves: false,
  solo: null,
};

/** @type {Table} */
export let table = {
  edition: "2013",
  hides: false,
  sitting: NEW_SITTING,
  past: [],
  layout: null,
  tiles: [],
  answer: { kind: "searching" },
  attempt: 0,
  withoutTurning: null,
  outlook: { kind: "searching" },
  hintLevel: 0,
  step: 0,
  motion: null,
  blocked: null,
  cursor: null,
  complaint: null,
};

/** @param {Partial<Table>} change */
export function setTable(change) {
  table = { ...table, ...change };
  refresh();
}

/** @param {Table} table */
export function stageOf({ sitting, layout }) {
  if (!layout) return "tiles";
  if (sitting.toPlace.length > 0) return "robots";
  if (!sitting.target) return sitting.solo ? "score" : "target";
  return sitting.showsMoves ? "moves" : "play";
}

/** @typedef {ReturnType<typeof stageOf>} Stage */

/** @type {(...stages: Stage[]) => boolean} */
export const isAt = (...stages) => stages.includes(stageOf(table));

/**
 * The player's edition, less the colours that are on the board already.
 * @param {Table} table
 */
export function fittingTiles({ tiles, edition, sitting }) {
  const taken = tiles.filter(({ id }) => sitting.tiles.includes(id)).map(({ color }) => color);
  return tiles.filter(
    ({ editions, color }) => editions.includes(edition) && !taken.includes(color),
  );
}

/**
 * The moves that the next round starts from: the player's own, or else the solution's.
 * @type {(table: Table) => Move[] | null}
 */
export function endingOf({ sitting, layout, answer }) {
  // A score is counted against the fewest moves, so it waits for them.
  if (sitting.solo && answer.kind === "searching") return null;
  if (layout?.solved && !sitting.showsMoves) return layout.played;
  if (!sitting.showsMoves && (sitting.solo || sitting.played.length > 0)) return null;
  return answer.kind === "searching" && !answer.best ? null : movesOf(answer);
}

/** @param {Result[]} results */
export function scoreOf(results) {
  const solved = results.filter(({ moves }) => moves !== null);
  /** @param {keyof Result} key */
  const total = (key) => solved.reduce((sum, result) => sum + (result[key] ?? 0), 0);
  return { solved: solved.length, moves: total("moves"), fewest: total("fewest") };
}
