// What Explain says of the search, and of each step.

import { cellAt, indexOf } from "../../../js/drawing/grid.js";
/** @import { Lines } from "../../../js/play/lines.js" */
/** @import { State, Words } from "../../app/types.js" */
import { nameOf } from "../../../js/drawing/looks.js";
import { rulesOn } from "../derived.js";

/** @type {(w: Words, state: State) => Lines} */
export function explainLines(w, { trace, grid }) {
  if (!trace) return [w.searching, ""];
  const hasHelpers = Object.keys(grid.robots).length > 1;
  const robot = nameOf(grid, "R");
  const ignored = rulesOn(grid).filter((rule) => rule !== "goalStops");
  const isSolvable = trace.verdict === "solvable";
  const notes = [
    (ignored.length === 0 || !isSolvable) && w.verdict[trace.verdict](robot),
    ignored.length > 0 && w.ignoredRules(ignored),
    hasHelpers && w.helpersStandStill,
  ];
  const detail = notes.filter(Boolean).join(" ");
  if (!isSolvable) return [hasHelpers ? w.notAlone(robot) : w.noSolution, detail];
  const moves = trace.distance[indexOf(grid, grid.goal)];
  return [hasHelpers ? w.movesAlone(robot, moves) : w.moves(moves), detail];
}

/** @type {(w: Words, state: State) => string} */
export function describeStep(w, { trace, step, grid }) {
  if (!trace) return "";
  const robot = nameOf(grid, "R");
  if (step === 0) return w.searchStarts(robot);
  const index = trace.order[step - 1];
  const added = trace.order.subarray(trace.found[step - 1], trace.found[step]);
  const findsGoal = added.includes(indexOf(grid, grid.goal));
  const taken = w.searchStep(cellAt(grid, index), trace.distance[index], added.length, findsGoal);
  return step < trace.order.length ? taken : `${taken} ${w.searchEnds(robot, step)}`;
}
