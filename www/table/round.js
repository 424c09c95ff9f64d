// A round: its answer, what is revealed of it, the player's own moves, and the next round.

import { watch } from "../app/store.js";
import { listRobots, robotsAfter, sameCell } from "../board/grid.js";
import { motionOf } from "../canvas/motion.js";
/** @import { Color, Direction, Move, Robot } from "ricochet-robot" */
/** @import { Grid } from "../board/grid.js" */
/** @import { Sitting } from "./state.js" */
import { movesOf, search } from "../engine/search.js";
import { accept, adjust, commit, inTurn, layOut } from "./sitting.js";
import { endingOf, isAt, LAST_HINT, setTable, table } from "./state.js";
import { say } from "./words.js";

/** @type {(grid: Grid, robot: Robot) => Color} */
export const colorOf = (grid, robot) => grid.colors?.[robot] ?? "red";

/** @type {(grid: Grid, color: Color | null) => Robot | undefined} */
export const robotOf = (grid, color) =>
  listRobots(grid.robots).find(([robot]) => colorOf(grid, robot) === color)?.[0];

/**
 * What is chosen and in view as a round begins.
 * @type {(target: Sitting["target"], isSolo?: boolean) => Pick<Sitting, "chosen" | "revealed" | "showsMoves">}
 */
export function opening(target, isSolo = table.sitting.solo !== null) {
  const showsMoves = !table.hides && !isSolo;
  const chosen = target && target.color !== "any" ? target.color : "red";
  return { chosen, showsMoves, revealed: showsMoves ? "moves" : "nothing" };
}

/** @param {NonNullable<Sitting["target"]>} target */
export const chooseTarget = (target) => commit({ target, played: [], ...opening(target) });

export const revealNumber = () =>
  inTurn(() => table.sitting.revealed === "nothing" && adjust({ revealed: "number" }));

/** @param {boolean} showsMoves */
export const showMoves = (showsMoves) =>
  inTurn(() => {
    // Looking at the solution is giving up only until the round is solved.
    const revealed = showsMoves && !table.layout?.solved ? "moves" : table.sitting.revealed;
    adjust({ showsMoves, revealed });
    setTable({ step: 0, motion: null });
  });

export const askForHint = () =>
  inTurn(() => {
    if (table.layout?.solved) return;
    setTable({
      hintLevel: Math.min(LAST_HINT, table.hintLevel + 1),
      complaint: null,
      blocked: null,
    });
  });

export const searchAgain = () => setTable({ attempt: table.attempt + 1 });

/** @param {number} target */
export function goToStep(target) {
  const [moves, grid] = [movesOf(table.answer), table.layout?.grid];
  const step = Math.max(0, Math.min(moves.length, target));
  if (!grid || step === table.step) return;
  const move = moves[step - 1];
  setTable({ step, motion: step > table.step ? motionOf(move) : null });
  say((w) => (move ? w.numberedMove(step, colorOf(grid, move.robot), move) : w.atStart));
}

/** @param {Color} chosen */
export function chooseRobot(chosen) {
  if (!table.sitting.robots[chosen]) return;
  adjust({ chosen });
  say((w) => w.selected(chosen));
}

/** @param {Direction} direction */
export const slide = (direction) =>
  inTurn(async () => {
    const { sitting, layout } = table;
    const robot = layout && robotOf(layout.grid, sitting.chosen);
    if (!robot || layout.solved || !isAt("play")) return;
    const color = colorOf(layout.grid, robot);
    const after = { ...sitting, played: [...sitting.played, { robot, direction }] };
    const result = await layOut(after);
    const move = result?.played[sitting.played.length];
    if (!move) {
      return setTable({
        blocked: { robot, direction },
        complaint: (w) =>
          w.refusals[result?.refusal ?? ""]?.(color) ?? w.cannotMove(color, direction),
      });
    }
    accept(after, result);
    setTable({ motion: motionOf(move) });
    say((w) => w.numberedMove(after.played.length, color, move));
  });

/** @type {(grid: Grid, moves: Move[]) => Sitting["robots"]} */
const standingAfter = (grid, moves) =>
  Object.fromEntries(
    listRobots(robotsAfter(grid, moves)).map(([robot, cell]) => [colorOf(grid, robot), cell]),
  );

/** @returns {Sitting["solo"]} */
function scored() {
  const { sitting, layout, answer } = table;
  if (!sitting.solo) return null;
  const moves = layout?.solved && sitting.revealed !== "moves" ? layout.played.length : null;
  const known = [movesOf(answer).length, moves ?? 0].filter((length) => length > 0);
  const fewest = known.length > 0 ? Math.min(...known) : moves;
  return { ...sitting.solo, results: [...sitting.solo.results, { moves, fewest }] };
}

export const nextRound = () =>
  inTurn(() => {
    const { sitting, layout } = table;
    const [ending, done] = [endingOf(table), sitting.target];
    if (!layout || !ending || !done) return;
    const solo = scored();
    const target = solo?.deck[solo.results.length] ?? null;
    const used = [...sitting.used.filter((cell) => !sameCell(cell, done)), done];
    const robots = standingAfter(layout.grid, ending);
    return commit({
      robots,
      used,
      solo,
      target,
      played: [],
      ...(target ? opening(target) : { chosen: null }),
    });
  });

/** @param {AbortSignal} signal */
async function findAnswer(signal) {
  const { layout, sitting } = table;
  setTable({ answer: { kind: "searching" }, withoutTurning: null });
  if (!layout?.id) return;
  const { grid } = layout;
  await search(grid, signal, (answer) => setTable({ answer }));
  if (!sitting.mustTurn || table.answer.kind === "stopped") return;
  await search({ ...grid, rules: { ...grid.rules, mustTurn: false } }, signal, (answer) => {
    if (answer.kind === "solved") setTable({ withoutTurning: answer.moves.length });
  });
}

/** @param {AbortSignal} signal */
function lookAhead(signal) {
  const { layout, hintLevel, answer } = table;
  if (!layout || hintLevel === 0) return;
  if (layout.played.length === 0) return setTable({ outlook: answer });
  return search(layout.grid, signal, (outlook) => setTable({ outlook }), { after: layout.played });
}

export function followRound() {
  watch(() => [table.layout?.id, table.sitting.mustTurn, table.attempt], findAnswer);
  watch(
    () => [movesOf(table.answer)],
    () => table.step > 0 && setTable({ step: 0, motion: null }),
  );
  watch(
    () => [table.hintLevel > 0, table.layout, table.layout?.played.length || table.answer],
    lookAhead,
  );
  watch(
    () => [table.hintLevel > 0 && movesOf(table.outlook)[0]],
    () => {
      const [move] = table.hintLevel > 0 ? movesOf(table.outlook) : [];
      if (move && table.layout) adjust({ chosen: colorOf(table.layout.grid, move.robot) });
    },
  );
}
