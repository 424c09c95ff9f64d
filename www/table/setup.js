// Setting a game up: its tiles, its robots and its rules, by hand, by an ID or by a deal.

/** @import { Cell, Color, Direction } from "ricochet-robot" */
/** @import { Sitting, Table } from "./state.js" */
import { neighbour } from "../board/grid.js";
import { run } from "../engine/pool.js";
import { opening } from "./round.js";
import { adjust, commit, inTurn, keep } from "./sitting.js";
import { fittingTiles, isAt, NEW_SITTING, table } from "./state.js";
import { say } from "./words.js";

/** @param {Partial<Sitting>} game */
const begin = (game) => commit({ ...NEW_SITTING, mustTurn: table.sitting.mustTurn, ...game });

export const newGame = () => inTurn(() => begin({}));

/** @param {Table["edition"]} edition */
export const chooseEdition = (edition) => keep({ edition });

/** @param {string} id */
export const chooseTile = (id) =>
  inTurn(() => {
    const fits = fittingTiles(table).some((tile) => tile.id === id);
    return fits && commit({ tiles: [...table.sitting.tiles, id] });
  });

/** @type {(color: Color, cell: Cell) => Promise<void>} */
export async function place(color, cell) {
  const { robots, toPlace } = table.sitting;
  await commit({
    robots: { ...robots, [color]: cell },
    toPlace: toPlace.filter((other) => other !== color),
    chosen: color,
  });
  say((w) => w.standsAt(color, cell));
}

/** @param {Direction} direction */
export const nudge = (direction) =>
  inTurn(
    () => {
      const { chosen, robots } = table.sitting;
      const cell = chosen && robots[chosen];
      return cell && place(chosen, neighbour(cell, direction));
    },
    (w) => w.cannotStand,
  );

/**
 * Makes a robot the next to be put down. A second time, it is let be.
 * @param {Color} color
 */
export function pickUp(color) {
  const { toPlace, robots } = table.sitting;
  /** @param {Color} other */
  const isMissing = (other) => !robots[other] && other !== "silver";
  const others = toPlace.filter((other) => other !== color && isMissing(other));
  const letsBe = toPlace[0] === color && !isMissing(color);
  return commit({ toPlace: letsBe ? others : [color, ...others], chosen: color });
}

export const removeSilver = () =>
  inTurn(() => {
    const { silver, ...robots } = table.sitting.robots;
    const toPlace = table.sitting.toPlace.filter((color) => color !== "silver");
    return silver && commit({ robots, toPlace, chosen: null });
  });

/** Goes back to where the robots can be moved, and then the target is chosen again. */
export const rearrange = () => inTurn(() => commit({ target: null, played: [], chosen: null }));

/** @param {Partial<Pick<Sitting, "mustTurn" | "deflectors">>} rule */
export const setRule = (rule) =>
  inTurn(
    () => commit({ ...rule, played: [] }),
    (w) => w.onDeflector,
  );

/** @param {boolean} hides */
export function setHides(hides) {
  keep({ hides });
  if (isAt("moves", "play")) inTurn(() => adjust(opening(table.sitting.target)));
}

/** @param {string} text A game ID, or a link to one. */
export function openId(text) {
  const id = text.replace(/^\S*#table\//, "").trim();
  return inTurn(
    async () => {
      const { target, ...game } = await run("parseGame", id);
      await begin({ ...game, toPlace: [], target, ...opening(target, false) });
    },
    (w, problem) => w.damagedId(id, problem),
  );
}

export const deal = () =>
  inTurn(async () => {
    const { deck, ...game } = await run("deal", table.edition);
    const [target] = deck;
    await begin({
      ...game,
      toPlace: [],
      solo: { deck, results: [] },
      target,
      ...opening(target, true),
    });
  });
