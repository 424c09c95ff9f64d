// The steps of the work's history, as they are saved. docs/links.md defines the formats.

import { FLOOR } from "../../../js/drawing/grid.js";
/** @import { State } from "../../app/types.js" */
/** @import { Work } from "../state.js" */
import { decodeBoard, encodeBoard } from "../../address/link.js";
import { RULES, withRules } from "../../board/rules.js";
import { isWorkerError, run } from "../../engine/pool.js";

// History is kept from the nearest step on, until it covers this many cells and characters.
const HISTORY_BUDGET = 500_000;

/** @param {Work} work */
const pack = ({ grid, text, typed, choice, switched, corrections, history, wasInPlay }) => ({
  board: encodeBoard(grid),
  ...{ text, typed, choice, switched, corrections, wasInPlay },
  played: history.steps,
  done: history.done,
});

/**
 * A step that is too large by itself is left out, and costs no other.
 * @param {Work[]} steps
 */
function packNearest(steps) {
  /** @param {Work} step */
  const sizeOf = ({ grid, text }) => grid.cells.length + (text?.length ?? 0);
  const small = steps.filter((step) => sizeOf(step) <= HISTORY_BUDGET);
  let size = 0;
  const lastToGo = small.findLastIndex((step) => {
    size += sizeOf(step);
    return size > HISTORY_BUDGET;
  });
  return small.slice(lastToGo + 1).map(pack);
}

/** @param {State} state */
export const packSteps = (state) => ({
  work: pack(state),
  past: packNearest(state.past),
  future: packNearest(state.future),
});

/** @type {(list: unknown) => any[]} */
const listOf = (list) => (Array.isArray(list) ? list : []);

/** @type {(packed: any) => Work} */
function unpack({ board, text, typed, choice, switched, corrections, played, done, wasInPlay }) {
  const rules = RULES.filter((rule) => rule in Object(switched));
  const steps = listOf(played);
  return {
    grid: decodeBoard(board),
    text: typeof text === "string" ? text : null,
    typed: Boolean(typed),
    choice: Number.isInteger(choice) && choice > 0 ? choice : 0,
    switched: Object.fromEntries(rules.map((rule) => [rule, Boolean(switched[rule])])),
    corrections: { ...corrections, meanings: Object(corrections?.meanings) },
    wasInPlay: wasInPlay === true,
    history: { steps, done: Number.isInteger(done) && done >= 0 ? done : steps.length },
    origin: Symbol("board"),
  };
}

/**
 * Gives the step as a list of one, or of none if it is damaged or the package refuses its board.
 * @type {(make: () => Work) => Promise<Work[]>}
 */
async function ifGood(make) {
  try {
    const step = make();
    await run("check", step.grid);
    return [step];
  } catch (error) {
    if (isWorkerError(error)) throw error;
    return [];
  }
}

/** @param {unknown} list */
const goodSteps = async (list) =>
  (await Promise.all(listOf(list).map((packed) => ifGood(() => unpack(packed))))).flat();

/**
 * Earlier pages let a rule or a floor take a large board past the package's limits, and then had
 * no room to save the step before. This is that step.
 * @type {(packed: unknown) => Work}
 */
function madePlain(packed) {
  const { grid, switched, ...step } = unpack(packed);
  const cells = grid.cells.map((cell) => cell & ~FLOOR);
  return {
    ...step,
    grid: withRules({ ...grid, cells }, { mustTurn: false, anyRobot: false }),
    switched: { ...switched, mustTurn: false, anyRobot: false },
  };
}

/**
 * Leaves out the steps that cannot be opened. If the present one is among them, the last good one
 * takes its place.
 * @type {(saved: any) => Promise<Partial<State> | null>}
 */
export async function unpackSteps(saved) {
  const [[present], past, future] = await Promise.all(
    [[saved.work], saved.past, saved.future].map(goodSteps),
  );
  if (present) return { ...present, past, future };
  const last = past.pop() ?? (await ifGood(() => madePlain(saved.work)))[0] ?? future.pop();
  return last ? { ...last, past, future, notice: (w) => w.stepLost } : null;
}

/**
 * The first version kept one game, and its one rule was a switch beside the text.
 * @param {any} saved
 */
export function fromFirstVersion({ mode, puzzle, past, future, played }) {
  /** @type {(step: any, moves?: unknown) => unknown} */
  const convert = (step, moves = []) => ({
    ...step,
    typed: step.text !== null,
    switched: step.text !== null && /^v1\.\w+\.s\./.test(step.board) ? { goalStops: true } : {},
    played: moves,
  });
  /** @param {unknown[]} steps */
  const convertAll = (steps) => listOf(steps).map((step) => convert(Object(step)));
  const work = convert(Object(puzzle), played);
  return { version: 2, mode, work, past: convertAll(past), future: convertAll(future) };
}
