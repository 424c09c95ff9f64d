// What one element holds: a board, a game on it, and a route to step through. It has no DOM.

/** @import { BoardInput, Direction, Move, MoveInput, Robot } from "../types.js" */
/** @import { Grid } from "../drawing/grid.js" */
/** @import { Deed } from "../play/game.js" */
/** @import { Mode } from "./types.js" */
import { sameGrid, toGrid } from "../drawing/grid.js";
import { parse, replay } from "../index.js";
import { movesOf, NO_MOVES } from "../play/answer.js";
import { createGame } from "../play/game.js";
import { routeOf, slidesAhead } from "../play/history.js";
import { legalMoves } from "../play/legal-moves.js";
import { createPlayback } from "../play/playback.js";
import { createSolver } from "./solver.js";

/**
 * What a caller has set. They are applied together, since a framework sets them in any order.
 * @typedef {object} Inputs
 * @property {BoardInput | null} [board]
 * @property {Mode} [mode]
 * @property {readonly MoveInput[] | null} [moves]
 * @property {number} [step]
 */

/** @typedef {Deed | { type: "stepped" }} News */
/** @typedef {ReturnType<typeof createModel>} Model */

/** @param {(news?: News) => void} onChange */
export function createModel(onChange) {
  /** @type {{ grid: Grid, input: BoardInput } | null} */
  let board = null;
  /** @type {Mode} */
  let mode = "solution";
  /** @type {Error | null} Why the board, or the caller's moves, could not be used. */
  let fault = null;
  /** @type {Move[] | null} The caller's own, which take the place of the solution. */
  let route = null;
  /** The step to show once there is a solution. */
  let firstStep = 0;
  let isActive = false;
  /** A caller sees only the end of a change that takes several steps. */
  let isApplying = false;

  const input = () => /** @type {BoardInput} */ (board?.input);
  const playback = createPlayback((_, hasStepped) => {
    if (!isApplying) onChange(hasStepped ? { type: "stepped" } : undefined);
  });
  const game = createGame(createSolver(input), (_, deed) => {
    if (isApplying) return;
    if (deed) fault = null;
    together(followAnswer);
    onChange(deed);
  });
  game.searchFor("nothing");

  /** @param {() => void} change */
  function together(change) {
    isApplying = true;
    try {
      change();
    } finally {
      isApplying = false;
    }
  }

  function followAnswer() {
    const solution = movesOf(game.state.answer);
    if (mode !== "solution" || route || solution.length === 0) return;
    game.reveal("solution");
    if (playback.state.moves.length === 0) playback.show(solution, firstStep);
    else playback.offer(solution);
  }

  function search() {
    const wanted = /** @type {const} */ ({ solution: "answer", play: "ahead", still: "nothing" });
    game.searchFor(isActive ? wanted[mode] : "nothing");
    followAnswer();
  }

  /**
   * Returns whether it is another board than before.
   * @param {BoardInput | null} given
   */
  function read(given) {
    const before = board;
    [board, fault] = [null, null];
    try {
      if (given === null) return true;
      const parsed = parse(given);
      const grid = toGrid(parsed);
      const isSame = before && sameGrid(before.grid, grid);
      // Text crosses to the module and to a worker faster than an object does.
      board = isSame ? before : { grid, input: typeof given === "string" ? given : parsed };
      return !isSame;
    } catch (error) {
      fault = /** @type {Error} */ (error);
      return true;
    }
  }

  /**
   * Faulty moves change nothing, so that a game is not lost to them.
   * @param {readonly MoveInput[] | null} given
   */
  function readMoves(given) {
    fault = null;
    try {
      return given && legalMoves(replay(input(), given));
    } catch (error) {
      fault = /** @type {Error} */ (error);
      return undefined;
    }
  }

  /** @type {(grid: Grid, moves: Move[] | null | undefined, step: number | undefined) => void} */
  function restoreGame(grid, moves, step) {
    const { played, history } = game.state;
    const isNew = moves !== undefined && routeOf(moves ?? []) !== routeOf(played);
    if (!isNew && (step ?? played.length) === played.length) return;
    const steps = isNew ? (moves ?? []) : [...played, ...slidesAhead(history)];
    game.open(grid, { steps, done: step });
  }

  /** @type {(moves: Move[] | null | undefined, step: number | undefined) => void} */
  function showRoute(moves, step) {
    if (moves !== undefined) {
      const isShown = moves ? routeOf(moves) === routeOf(playback.state.moves) : !route;
      route = moves;
      if (!isShown) playback.show(moves ?? NO_MOVES, step);
      firstStep = 0;
    }
    if (step === undefined) return;
    firstStep = step;
    if (step !== playback.state.step) playback.goTo(step);
  }

  /** @param {Inputs} inputs */
  function apply(inputs) {
    const isNewBoard = inputs.board !== undefined && read(inputs.board);
    const isNewMode = (inputs.mode ?? mode) !== mode;
    mode = inputs.mode ?? mode;
    if (isNewBoard) {
      game.searchFor("nothing");
      game.open(board?.grid ?? null);
      route = null;
    }
    if (isNewBoard || isNewMode) {
      firstStep = 0;
      playback.show(route ?? NO_MOVES);
    }
    if (!board) return;
    const moves = inputs.moves === undefined ? undefined : readMoves(inputs.moves);
    if (mode === "play") restoreGame(board.grid, moves, inputs.step);
    else showRoute(moves, inputs.step);
    search();
  }

  /** The moves in view, and how many of them are done. */
  function inView() {
    const { played } = game.state;
    return mode === "play" ? { moves: played, step: played.length } : playback.state;
  }

  return {
    game,
    playback,
    inView,

    get state() {
      return { grid: board?.grid ?? null, mode, fault, hasOwnRoute: route !== null };
    },

    /** @param {Inputs} inputs */
    apply(inputs) {
      together(() => apply(inputs));
      onChange();
    },

    /** @param {boolean} isOnPage Off the page, nothing runs. */
    setActive(isOnPage) {
      isActive = isOnPage;
      together(() => {
        if (!isOnPage) playback.pause();
        search();
      });
      onChange();
    },

    isSolved() {
      const { moves, step } = inView();
      return board !== null && replay(input(), moves.slice(0, step)).solved;
    },

    /**
     * Throws the package's error for a slide that names no direction, or no robot of this board.
     * @type {(direction: Direction, robot?: Robot) => void}
     */
    check(direction, robot) {
      replay(input(), [{ direction, robot }]);
    },
  };
}
