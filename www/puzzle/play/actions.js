// Play. The package makes every move, and searches on from every position.

import { notify } from "../../app/actions.js";
import { announce, state, update, watch } from "../../app/store.js";
/** @import { Direction, Move, Robot } from "ricochet-robot" */
/** @import { Answer } from "../../engine/search.js" */
import { reversed } from "../../board/grid.js";
import { run } from "../../engine/pool.js";
import { movesOf, search } from "../../engine/search.js";
import { canTakeBack, hasWon, LAST_HINT, nameOf } from "../derived.js";
import { animate } from "../solve/timeline.js";
import { reveal } from "../stage/actions.js";
import { commit, undo } from "../work/actions.js";

let turns = Promise.resolve();

/**
 * Keys can come faster than the worker answers, so turns wait in line. A turn that was meant for
 * an earlier board is dropped.
 * @param {() => void | Promise<void>} turn
 */
function takeTurn(turn) {
  const { grid } = state;
  turns = turns
    .then(() => (state.grid === grid ? turn() : undefined))
    .catch(() => notify((w) => w.unexpected));
}

/** @param {Direction} direction */
export function slide(direction) {
  const robot = state.selected;
  takeTurn(async () => {
    const { grid, played } = state;
    if (hasWon(state)) return;
    // What a rule allows depends on the earlier moves, so they are played too.
    const result = await run("replay", { grid, moves: [...played, { robot, direction }] });
    if (state.grid !== grid || state.played !== played) return;
    const move = result.moves[played.length];
    if (!move) return update({ refusal: { robot, direction, reason: result.refused?.[0].reason } });
    update({ played: [...played, move], won: result.solved });
    animate(move);
    announce((w) => w.numberedMove(played.length + 1, nameOf(grid, robot), move));
  });
}

/** Takes back a move or, before the first one, a step of the history. */
export function takeBack() {
  takeTurn(() => {
    const { grid, played } = state;
    const move = played.at(-1);
    if (!move) return canTakeBack(state) ? undo() : undefined;
    update({ played: played.slice(0, -1), won: false });
    animate(reversed(move));
    announce((w) => w.tookBack(nameOf(grid, move.robot), move.from));
  });
}

export function restart() {
  takeTurn(() => {
    if (state.played.length > 0) commit({ played: [], won: false });
    update({ motion: null });
    announce((w) => w.atStart);
  });
}

/** @param {Robot} robot */
export function selectRobot(robot) {
  const { grid } = state;
  if (!grid.robots[robot]) return;
  update({ selected: robot, refusal: null });
  announce((w) => w.selected(nameOf(grid, robot)));
}

export function askForHint() {
  takeTurn(() => {
    const { hintLevel, outlook, grid } = state;
    if (hasWon(state) || (hintLevel > 0 && movesOf(outlook).length === 0)) return;
    // With one robot there is no asking which.
    const skips = hintLevel === 1 && Object.keys(grid.robots).length === 1;
    update({ hintLevel: Math.min(LAST_HINT, hintLevel + (skips ? 2 : 1)), refusal: null });
  });
}

function pointOutHint() {
  const [move] = movesOf(state.outlook);
  if (state.hintLevel < 2 || !move) return;
  update({ selected: move.robot });
  reveal(move.from);
}

/**
 * What is known after each move of a game, so that going back costs no search.
 * @type {WeakMap<Move, Answer>}
 */
const outlooks = new WeakMap();

/**
 * What the position before a move says about the one after it. The rest of a shortest solution is
 * a shortest one too, so following it costs no search either.
 * @type {(before: Answer | undefined, made: Move) => Answer | undefined}
 */
function inherit(before, made) {
  if (!before || before.kind === "unsolvable") return before;
  const [advised, ...rest] = movesOf(before);
  if (made.robot !== advised?.robot || made.direction !== advised.direction) return;
  return before.kind === "solved" ? { ...before, moves: rest } : { kind: "searching", best: rest };
}

/** @param {AbortSignal} signal */
function lookAhead(signal) {
  const { mode, grid, played, answer } = state;
  const [made, earlier] = [played.at(-1), played.at(-2)];
  if (mode !== "play") return;
  if (!made || answer.kind === "unsolvable") return update({ outlook: answer });
  /** @param {Answer} outlook */
  const report = (outlook) => {
    outlooks.set(made, outlook);
    update({ outlook });
  };
  if (state.won) return report({ kind: "solved", moves: [] });
  const known = outlooks.get(made) ?? inherit(earlier ? outlooks.get(earlier) : answer, made);
  if (known?.kind === "solved" || known?.kind === "unsolvable") return report(known);
  return search(grid, signal, report, { after: played, best: known?.best });
}

export function followGame() {
  watch(
    (s) => [s.played, s.grid],
    () => update({ hintLevel: 0, refusal: null }),
  );
  watch(
    (s) => [s.grid, s.selected],
    () => state.grid.robots[state.selected] || update({ selected: "R" }),
  );
  watch(
    (s) => [
      ...[s.mode === "play", s.played, s.attempt],
      s.played.length === 0 ? s.answer : s.answer.kind === "unsolvable",
    ],
    lookAhead,
  );
  watch((s) => [s.hintLevel, movesOf(s.outlook)], pointOutHint);
}
