// The one way that a game changes: the package lays it out, and then it is shown and saved.

/** @import { Problem } from "../engine/problem.js" */
/** @import { Layout, Sitting, Table } from "./state.js" */
/** @import { Words } from "./words.js" */
import { asProblem, run } from "../engine/pool.js";
import { KEY, load, save } from "./saved.js";
import { CORNERS, setTable, table } from "./state.js";

const MOST_UNDOS = 60;

let turns = Promise.resolve();
let isStartingTurn = false;

/**
 * Taps and keys can come faster than the worker answers, so they wait in line. A turn that hands on
 * to another, and returns it, keeps its place.
 * @param {() => unknown} turn
 * @param {(words: Words, problem: Problem) => string} [explain] Words the package's refusal.
 */
export function inTurn(turn, explain) {
  async function take() {
    try {
      await turn();
    } catch (error) {
      const problem = asProblem(error);
      const isRefusal = explain && problem.name === "BoardError";
      setTable({ complaint: (w) => (isRefusal ? explain(w, problem) : w.unexpected) });
    }
  }
  if (isStartingTurn) return take();
  turns = turns.then(() => {
    isStartingTurn = true;
    const taken = take();
    isStartingTurn = false;
    return taken;
  });
  return turns;
}

/** @type {(sitting: Sitting) => Promise<Layout | null>} */
export const layOut = async (sitting) =>
  sitting.tiles.length < CORNERS ? null : run("layOut", sitting);

/** @param {Partial<Table>} change */
const show = (change) =>
  setTable({ complaint: null, blocked: null, motion: null, hintLevel: 0, ...change });

/** @param {Partial<Table>} change */
export function keep(change) {
  setTable({ complaint: null, blocked: null, ...change });
  save(table);
}

/** @type {(sitting: Sitting, layout: Layout | null) => void} */
export function accept(sitting, layout) {
  show({ sitting, layout, past: [...table.past, table.sitting].slice(-MOST_UNDOS) });
  save(table);
}

/**
 * Makes a change that Undo can take back. It throws if the package refuses the position.
 * @param {Partial<Sitting>} change
 */
export async function commit(change) {
  const sitting = { ...table.sitting, ...change };
  accept(sitting, await layOut(sitting));
}

/**
 * Changes what is chosen or in view, which leaves the board as it is and is no step for Undo.
 * @param {Partial<Pick<Sitting, "chosen" | "revealed" | "showsMoves">>} change
 */
export const adjust = (change) => keep({ sitting: { ...table.sitting, ...change } });

export const undo = () =>
  inTurn(async () => {
    const sitting = table.past.at(-1);
    if (!sitting) return;
    show({ sitting, layout: await layOut(sitting), past: table.past.slice(0, -1) });
    save(table);
  });

/** Opens the last game, and follows it when another tab plays on. */
export function restore() {
  const open = () =>
    inTurn(
      async () => {
        const saved = load();
        if (saved) show({ ...saved, layout: await layOut(saved.sitting) });
      },
      (w) => w.savedGameDamaged,
    );
  addEventListener("storage", ({ key }) => key === KEY && open());
  return open();
}
