// Works out www/check/patterns.json from the wrong solvers. docs/checker.md gives its format.

import { FORMS } from "./mistakes.js";
import { outcomeOf } from "./search.js";

const SMALL_CELLS = 200;

function choicesOn(rows, right, { solvers, isErratic, isOpenEnded, isSlow }) {
  if (isErratic && rows.join("").length > SMALL_CELLS) return "*";
  let outcomes = [...new Set(solvers.map((solver) => outcomeOf(solver, rows)))];
  if (isSlow && right > 0 && outcomes.includes("limit")) outcomes.push(String(right));
  const high = outcomes.filter((outcome) => /^\d+$/.test(outcome) && outcome > right);
  if (isOpenEnded && high.length > 1) {
    outcomes = [...outcomes.filter((outcome) => !high.includes(outcome)), `${Math.min(...high)}+`];
  }
  const choices = outcomes.map((outcome) => (outcome === String(right) ? "=" : outcome));
  return [...new Set(choices)].sort().join(",");
}

function patternOf(form, boards, solve) {
  return boards.map(({ board }) => choicesOn(board, solve(board), form)).join(" ");
}

export function patternsFor(boards, solve) {
  const patterns = {};
  for (const form of FORMS) {
    const all = [...(patterns[form.mistake] ?? []), patternOf(form, boards, solve)];
    patterns[form.mistake] = [...new Set(all)];
  }
  return patterns;
}
