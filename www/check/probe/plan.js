// The boards that a probe runs: every quick one that the report can ask about. It cannot know which
// of them the report will need.

/** @import { Ladder } from "../report/ladder.js" */
/** @import { Step } from "../report/steps.js" */
import { cellsOf, withGoal } from "../report/ladder.js";
import { isQuick } from "../report/report.js";

/**
 * @typedef {object} Plan
 * @property {string} boards Apart by spaces, with `/` between rows. Each G or T is the goal in turn.
 * @property {string[][]} runs The boards that this spells, in order.
 * @property {string} tag Begins each line of output, and changes when the boards do.
 */

/**
 * A probe waits so many milliseconds for a board, only glances once its patience with time-outs
 * has run out, and ends within the judge's 10 s.
 */
export const LIMITS = { wait: 1000, glance: 8, patience: 5, total: 7500 };

/**
 * Each board that the steps run, and whether a probe should wait for it after a time-out.
 * @param {Step} whole
 */
function boardsIn(whole) {
  /** @type {Map<string, boolean>} */
  const found = new Map();
  const steps = new Set([whole]);
  for (const step of steps) {
    if (typeof step === "string") continue;
    const inner = Array.isArray(step) ? step : "step" in step ? [step.step] : step.args;
    for (const next of inner) steps.add(next);
    if (!("trial" in step) || !step.trial || !isQuick(step.trial.rows)) continue;
    const key = step.trial.rows.join("/");
    found.set(key, Boolean(found.get(key) || step.trial.isAwaited));
  }
  return found;
}

/** @param {string} text */
const hashOf = (text) =>
  [...text].reduce((hash, char) => (hash * 31 + char.charCodeAt(0)) % 36 ** 3, 0).toString(36);

/** @type {(steps: Step, ladder: Ladder) => Plan} */
export function planProbe(steps, ladder) {
  const found = boardsIn(steps);
  // The ladder's come first, since they are enough for a finding if the output is cut short.
  const climbed = ladder.cases.map(({ rows }) => rows.join("/")).filter((key) => found.has(key));
  // A search that never ends mostly does so where there is no solution.
  for (const { rows, answer } of ladder.cases) {
    if (answer >= 0 && isQuick(rows)) found.set(rows.join("/"), true);
  }
  const awaited = [...found.keys()].filter((key) => found.get(key));
  /** @type {Map<string, string[]>} */
  const marked = new Map();
  for (const key of new Set([...climbed, ...awaited, ...found.keys()])) {
    const empty = key.replace("G", ".");
    const cells = marked.get(empty) ?? [...empty];
    cells[key.indexOf("G")] = found.get(key) ? "T" : "G";
    marked.set(empty, cells);
  }
  const boards = [...marked.values()].map((cells) => cells.join(""));
  const runs = boards.flatMap((board) => {
    const empty = board.replace(/[GT]/g, ".").split("/");
    return cellsOf(board.split("/"), /[GT]/).map((cell) => withGoal(empty, cell));
  });
  return { boards: boards.join(" "), runs, tag: `#${hashOf(String(boards))}:` };
}
