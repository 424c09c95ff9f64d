// A game's history is a list of steps, and a count of those that are done. The rest are for Redo.

/** @import { Direction, Robot } from "../types.js" */

/** @typedef {{ robot: Robot, direction: Direction }} Slide */
/** @typedef {{ steps: readonly (Slide | "restart")[], done: number }} History */

/** @type {History} */
export const NO_HISTORY = { steps: [], done: 0 };

/** @type {(history: History) => number} */
const lastStart = ({ steps, done }) => steps.slice(0, done).lastIndexOf("restart") + 1;

/**
 * The slides that lead to the present position.
 * @param {History} history
 */
export const slidesOf = (history) =>
  /** @type {Slide[]} */ (history.steps.slice(lastStart(history), history.done));

/**
 * The slides that Redo would add to them.
 * @param {History} history
 */
export function slidesAhead({ steps, done }) {
  const end = steps.indexOf("restart", done);
  return /** @type {Slide[]} */ (steps.slice(done, end < 0 ? undefined : end));
}

/**
 * Text that is equal for equal lists of slides.
 * @param {readonly Slide[]} slides
 */
export const routeOf = (slides) =>
  slides.map(({ robot, direction }) => robot + direction[0]).join("");

/** @type {(history: History, step: Slide | "restart") => History} */
export const withStep = ({ steps, done }, step) => ({
  steps: [...steps.slice(0, done), step],
  done: done + 1,
});

/**
 * Puts the slides that the package has played in place of those that it was asked for.
 * @type {(history: History, played: Slide[]) => History}
 */
export function asPlayed(history, played) {
  const before = history.steps.slice(0, lastStart(history));
  const slides = played.map(({ robot, direction }) => ({ robot, direction }));
  return {
    steps: [...before, ...slides, ...history.steps.slice(history.done)],
    done: before.length + slides.length,
  };
}

/** @type {(history: History) => boolean} */
export const canUndo = ({ done }) => done > 0;

/** @type {(history: History) => boolean} */
export const canRedo = ({ steps, done }) => done < steps.length;
