// Play. The package makes every move, and searches on from every position.

/** @import { Direction, Move, MoveInput, Robot } from "ricochet-robot" */
/** @import { Answer } from "../state/state.js" */
import { robotsAfter } from "../board/grid.js";
import { run } from "../engine/pool.js";
import { hasWon } from "../state/derived.js";
import { announce, state, update, watch } from "../state/store.js";
import { search } from "./search.js";
import { animate } from "./timeline.js";

export const LAST_HINT = 3;

let turns = Promise.resolve();

/**
 * Keys can come faster than the worker answers, so turns wait in line. A turn that was meant for
 * an earlier board is dropped.
 * @param {(isCurrent: () => boolean) => void | Promise<void>} turn
 */
function takeTurn(turn) {
  const { grid, goalStops } = state;
  const isCurrent = () => state.grid === grid && state.goalStops === goalStops;
  turns = turns
    .then(() => (isCurrent() ? turn(isCurrent) : undefined))
    .catch(() => update({ notice: (w) => w.unexpected }));
}

const position = () => ({ ...state.grid, robots: robotsAfter(state.grid, state.played) });

/** @param {Move[]} played */
const setPlayed = (played) => update({ played, hintLevel: 0, motion: null });

/** @param {MoveInput[]} moves */
const replay = (moves) => run("replay", { grid: position(), goalStops: state.goalStops, moves });

/** @param {Direction} direction */
export function slide(direction) {
  const robot = state.selected;
  takeTurn(async (isCurrent) => {
    if (hasWon(state)) return;
    const [move] = await replay([{ robot, direction }]);
    if (!isCurrent()) return;
    if (!move) return announce((w) => w.cannotMove(robot, direction));
    const number = state.played.length + 1;
    setPlayed([...state.played, move]);
    animate(move);
    announce((w) => w.numberedMove(number, move));
  });
}

export function takeBack() {
  takeTurn(() => {
    const move = state.played.at(-1);
    if (!move) return;
    setPlayed(state.played.slice(0, -1));
    animate({ ...move, from: move.to, to: move.from });
    announce((w) => w.tookBack(move));
  });
}

export function restart() {
  takeTurn(() => {
    setPlayed([]);
    announce((w) => w.atStart);
  });
}

/** @param {Robot} robot */
export function selectRobot(robot) {
  if (!state.grid.robots[robot]) return;
  update({ selected: robot });
  announce((w) => w.selected(robot));
}

export function askForHint() {
  takeTurn(() => {
    const { hintLevel, outlook, grid } = state;
    if (hasWon(state) || (hintLevel > 0 && outlook.kind !== "solved")) return;
    // With one robot there is no asking which.
    const skips = hintLevel === 1 && Object.keys(grid.robots).length === 1;
    update({ hintLevel: Math.min(LAST_HINT, hintLevel + (skips ? 2 : 1)) });
    if (hintLevel > 0 && outlook.kind === "solved") update({ selected: outlook.moves[0].robot });
  });
}

/**
 * What is left of the last outlook, if the player has just made its first move.
 * @type {(before: Move[], outlook: Answer) => Answer | undefined}
 */
function remainder(before, outlook) {
  const { played } = state;
  if (outlook.kind !== "solved" || played.length !== before.length + 1) return;
  const [made, [advised, ...moves]] = [played[before.length], outlook.moves];
  const follows = made.robot === advised?.robot && made.direction === advised.direction;
  return follows ? { kind: "solved", moves } : undefined;
}

export function followGame() {
  let { grid, goalStops } = state;
  watch(
    (s) => [s.grid, s.goalStops],
    () => {
      // The first run keeps the game that was restored.
      if (state.grid === grid && state.goalStops === goalStops) return;
      ({ grid, goalStops } = state);
      update({ played: [], selected: "R", hintLevel: 0 });
    },
  );

  /** @type {Move[]} */
  let before = [];
  watch(
    (s) => [s.mode === "play", s.played, s.attempt, s.played.length === 0 && s.answer],
    (signal) => {
      if (state.mode !== "play") return;
      const known = state.played.length === 0 ? state.answer : remainder(before, state.outlook);
      before = state.played;
      if (known) return update({ outlook: known });
      return search(position(), signal, (outlook) => update({ outlook }));
    },
  );
}
