// A notation for evidence: the map that mistaken code builds. Rows are joined by spaces, and a
// marked cell holds what the code returns with the goal there.
//
//   0 to 9  that number      +  any count from 1 to 9      ?  see `includes`
//   -       -1               x  anything but such a count

/** @import { Condition } from "./steps.js" */
/** @import { Experiment } from "./report.js" */
import { cellsOf, withGoal } from "./ladder.js";
import { alike, all, any, arrives, gives, not } from "./steps.js";

const MARK = /[^.DR]/;

/** @type {(map: string, change: (rows: string[]) => string[]) => string} */
const redrawn = (map, change) => change(map.split(" ")).join(" ");

/** @param {string} map */
export const mirrored = (map) =>
  redrawn(map, (rows) => rows.map((row) => [...row].reverse().join("")));

/** @param {string} map */
export const transposed = (map) =>
  redrawn(map, (rows) => [...rows[0]].map((_, col) => rows.map((row) => row[col]).join("")));

/** The map after some quarter turns clockwise. @type {(map: string, turns: number) => string} */
export const turned = (map, turns) =>
  turns > 0 ? turned(mirrored(transposed(map)), turns - 1) : map;

/** @param {Experiment} experiment */
export function evidenceFor({ ladder, trial }) {
  /** One board for each marked cell. @param {string} map */
  function runsOf(map) {
    const marked = map.split(" ");
    const rows = marked.map((row) => row.replace(new RegExp(MARK, "g"), "."));
    return cellsOf(marked, MARK).map((cell) => ({
      mark: marked[cell.row][cell.col],
      ...trial({ rows: withGoal(rows, cell) }),
    }));
  }

  /** @param {ReturnType<typeof runsOf>[number]} run */
  function matches(run) {
    if (run.mark === "+") return arrives(run);
    return run.mark === "x" ? not(arrives(run)) : gives(run, run.mark === "-" ? -1 : run.mark);
  }

  /** @param {string[]} maps */
  const fits = (...maps) => all(...maps.flatMap(runsOf).map(matches));

  const [corner, centre] = ladder.listed.slides;
  const twins = corner.map.flatMap((a) =>
    centre.map
      .filter(({ goal }) => goal.row === a.goal.row && goal.col === a.goal.col)
      .map((b) => alike(trial(a), trial(b))),
  );

  return {
    runsOf,
    fits,
    /** Most mistakes treat all directions alike, while a slip of one letter does not. */
    fitsEveryWay: (/** @type {string[]} */ ...maps) =>
      fits(...maps.flatMap((map) => [0, 1, 2, 3].map((turns) => turned(map, turns)))),
    /**
     * Each answer is given at some `?`. Which one depends on the order of the directions.
     * A list stands for any of its answers.
     * @type {(map: string, ...answers: (number | number[])[]) => Condition}
     */
    includes: (map, ...answers) =>
      all(
        ...answers.map((answer) =>
          any(...runsOf(map).map((run) => gives(run, ...[answer].flat()))),
        ),
      ),
    /** The map stays the same when R moves. */
    ignoresStart: all(...twins),
  };
}
