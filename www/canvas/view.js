// All that a canvas shows, as plain data. The layers know nothing else of the page.

/** @import { Cell, Exploration, Move, Robot, Target } from "ricochet-robot" */
/** @import { Grid } from "../board/grid.js" */
/** @import { Frame } from "./camera.js" */

/**
 * @typedef {object} Route
 * @property {Move[]} moves
 * @property {"solution" | "faint" | "trail"} style A solution is numbered. A trail is what a player
 *   has done, so it ends where the robots stand.
 * @property {number} present The index of the move that stands out while the others recede, or -1.
 */

/**
 * @typedef {object} Search
 * @property {Exploration & { rank: Int32Array, found: Uint32Array, crossing?: Move }} trace
 * @property {number} step How many cells have left the queue.
 * @property {number} [current] The index of the last of them, while the search is under way.
 * @property {Move[]} slides Every move from that cell.
 * @property {Move[]} [route] The way to the goal. Without it, the parents are joined by straight arrows.
 * @property {ArrayLike<number | string | null>} [theirs] A second distance for each cell, to
 *   compare, or a letter that says why there is none.
 */

/**
 * @typedef {object} View
 * @property {Grid} grid
 * @property {"light" | "dark"} theme
 * @property {Frame} frame
 * @property {boolean} [rulers]
 * @property {boolean} [zoomed] Whether the frame's window may cut the board off.
 * @property {Partial<Grid["robots"]>} robots Where they stand now.
 * @property {Robot | null} [selected]
 * @property {{ move: Move, start: number, duration: number } | null} [motion]
 * @property {Route | null} [route]
 * @property {Move | null} [hint]
 * @property {Pick<Move, "robot" | "direction"> | null} [blocked] A move that was refused.
 * @property {Cell | null} [cursor]
 * @property {(Cell & { flag: number }) | null} [spot] What a click would fill or empty.
 * @property {(Target & { used?: boolean })[]} [targets] The board game's printed targets.
 * @property {boolean} [hidesGoal] For a game whose target is not chosen yet.
 * @property {Search | null} [search]
 */

/**
 * The picture stays the same for as long as these do. The large parts are compared by identity.
 * @param {View} view
 */
export const partsOf = ({ grid, route, search, ...small }) => [
  ...[grid, JSON.stringify(small), route?.moves, route?.style, route?.present],
  ...[search?.trace, search?.step, search?.slides, search?.theirs],
];
