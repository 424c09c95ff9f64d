// The ladder's cases: each board of boards.json, and each small one with its goal on every other
// floor cell. Every answer and every slide comes from the package.

/** @import { Cell, Exploration } from "ricochet-robot" */

export const RUNGS = /** @type {const} */ ([
  "slides",
  "shapes",
  "unreachable",
  "passes",
  "turns",
  "shortest",
  "large",
  "long",
  "routes",
]);

/**
 * @typedef {typeof RUNGS[number]} Rung
 *
 * @typedef {object} Solver
 * @property {(rows: string[], goalStops: boolean) => Promise<Exploration>} explore
 * @property {(rows: string[]) => Promise<string>} explainLink
 *
 * @typedef {object} Case
 * @property {string[]} rows
 * @property {Cell} goal
 * @property {number} answer
 * @property {Cell | undefined} from Where the slide starts that ends on the goal, or else crosses it.
 * @property {number} depth The number of that slide.
 * @property {number} step The step of the search that makes it, as Explain counts.
 * @property {Rung} rung
 * @property {string} link
 * @property {Case[]} map The cases that differ only in the goal. Empty for a large board.
 *
 * @typedef {object} Ladder
 * @property {Case[]} cases Every case, in the order of the climb.
 * @property {Record<Rung, Case[]>} listed Those of boards.json.
 */

export const MAX_MAPPED_SIDE = 6;

/** @param {Case} item */
export const isSmall = ({ map }) => map.length > 0;

/** @type {(rows: string[], cell: Cell) => string[]} */
export const withGoal = (rows, { row, col }) =>
  rows
    .map((cells) => cells.replace("G", "."))
    .map((cells, index) =>
      index === row ? `${cells.slice(0, col)}G${cells.slice(col + 1)}` : cells,
    );

/** @type {(rows: string[], kind: RegExp) => Cell[]} */
export const cellsOf = (rows, kind) =>
  rows.flatMap((cells, row) =>
    [...cells].flatMap((c, col) => (kind.test(c) ? [{ row, col }] : [])),
  );

/**
 * The lowest rung whose skills are enough. From "shortest" on, the board itself is the difficulty.
 * @type {(rows: string[], listedOn: Rung, answer: number, depth: number) => Rung}
 */
function rungFor(rows, listedOn, answer, depth) {
  if (RUNGS.indexOf(listedOn) >= RUNGS.indexOf("shortest")) return listedOn;
  // Only these boards wall the goal off. Elsewhere, -1 needs every slide to be right.
  if (depth === Infinity && listedOn === "unreachable") return "unreachable";
  if (depth > 1) return depth === 2 ? "turns" : "shortest";
  if (answer < 0) return "passes";
  return rows.length === rows[0].length ? "slides" : "shapes";
}

/** @type {(solver: Solver, rows: string[], listedOn: Rung, map: Case[]) => Promise<Case>} */
async function solveCase(solver, rows, listedOn, map) {
  const width = rows[0].length;
  const cellAt = (/** @type {number} */ i) => ({ row: Math.floor(i / width), col: i % width });
  const index = rows.join("").indexOf("G");
  const resting = await solver.explore(rows, false);
  const answer = resting.distance[index];
  // A goal that stops the robot shows which slide is the first to cross it.
  const { distance, parent } = answer < 0 ? await solver.explore(rows, true) : resting;
  const from = parent[index] < 0 ? undefined : cellAt(parent[index]);
  const depth = from ? distance[index] : Infinity;
  const step = from ? resting.order.indexOf(parent[index]) + 1 : resting.order.length;
  const rung = rungFor(rows, listedOn, answer, depth);
  const link = await solver.explainLink(rows);
  return { rows, goal: cellAt(index), answer, from, depth, step, rung, link, map };
}

/** @type {(solver: Solver, boards: Record<Rung, string[][]>) => Promise<Ladder>} */
export async function buildLadder(solver, boards) {
  /** @type {Map<string, Case>} */
  const known = new Map();
  const listed = /** @type {Ladder["listed"]} */ ({});
  for (const rung of RUNGS) {
    listed[rung] = [];
    for (const rows of boards[rung]) {
      if (!known.has(String(rows))) {
        for (const item of await solveCases(solver, rows, rung)) known.set(String(item.rows), item);
      }
      listed[rung].push(/** @type {Case} */ (known.get(String(rows))));
    }
  }
  const area = (/** @type {Case} */ { rows }) => rows.length * rows[0].length;
  const cases = [...known.values()].sort(
    (a, b) => RUNGS.indexOf(a.rung) - RUNGS.indexOf(b.rung) || area(a) - area(b),
  );
  return { cases, listed };
}

/**
 * A board's cases in the order of the search, so the first to fail is the map's first difference.
 * @type {(solver: Solver, rows: string[], rung: Rung) => Promise<Case[]>}
 */
async function solveCases(solver, rows, rung) {
  if (Math.max(rows.length, rows[0].length) > MAX_MAPPED_SIDE) {
    return [await solveCase(solver, rows, rung, [])];
  }
  /** @type {Case[]} */
  const map = [];
  for (const cell of cellsOf(rows, /[.G]/)) {
    map.push(await solveCase(solver, withGoal(rows, cell), rung, map));
  }
  return map.sort((a, b) => a.depth - b.depth || b.answer - a.answer);
}
