// Makes wrong solutions by editing the text of right ones.

import assert from "node:assert/strict";
import { OutOfSteps } from "./search.js";

const STEPS_PER_CELL = 30;

/** A function from its source, with a count of steps in each loop so that it always ends. */
function compile(source) {
  const counted = source.replace(/^ *(for|while) \(.*\{$/gm, "$& step();");
  const make = new Function("step", `return ${counted}`);
  return (rows) => {
    let steps = 1000 + STEPS_PER_CELL * rows.length * rows[0].length;
    return make(() => {
      if (--steps < 0) throw new OutOfSteps();
    })(rows);
  };
}

/** `solution` with each `[before, after]` replaced. */
export function edited(solution, ...edits) {
  let source = String(solution);
  for (const [before, after] of edits) {
    assert.ok(source.includes(before), `${solution.name} lacks ${before}`);
    source = source.replaceAll(before, after);
  }
  return compile(source);
}

const swap = (a, b) => [
  [new RegExp(`\\b${a}\\b`, "g"), b],
  [new RegExp(`\\b${b}\\b`, "g"), a],
];

const SLIPS = [
  [/ < /g, " <= "],
  [/ > /g, " >= "],
  [/ >= /g, " > "],
  [/===/g, "!=="],
  [/!==/g, "==="],
  [/&&/g, "||"],
  [/\|\|/g, "&&"],
  [/ \+/g, " -"],
  [/ -/g, " +"],
  [/\b\d\b/g, (digit) => Number(digit) + 1],
  [/\b[1-9]\b/g, (digit) => digit - 1],
  [/"[RG]"/g, '"D"'],
  [/"[DG]"/g, '"R"'],
  [/"[DR]"/g, '"G"'],
  [/continue/g, "break"],
  [/shift/g, "pop"],
  [/^ +(?!const|let)\w.*;$/gm, ""],
  ...swap("height", "width"),
  ...swap("y", "x"),
  ...swap("dy", "dx"),
  ...swap("ny", "nx"),
  ...swap("ny", "y"),
  ...swap("nx", "x"),
];

/** Every solution that is one slip away from `solution`, with the changed line as its name. */
export function* mutantsOf(solution) {
  const source = String(solution);
  for (const [pattern, slip] of SLIPS) {
    for (const { 0: text, index } of source.matchAll(pattern)) {
      const after = typeof slip === "function" ? slip(text) : slip;
      const mutant = source.slice(0, index) + after + source.slice(index + text.length);
      const line = source.slice(0, index).split("\n").length - 1;
      const name = `${solution.name}: ${mutant.split("\n")[line].trim() || `no ${text.trim()}`}`;
      try {
        yield { name, solver: compile(mutant) };
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
      }
    }
  }
}
