// Stepping through a solution's moves in Solve, and through the search in Explain.

/** @import { Move } from "ricochet-robot" */
import { lastStep, shownMoves } from "../state/derived.js";
import { announce, state, update, watch } from "../state/store.js";
import { after } from "../state/timing.js";
import { describeStep } from "./explain.js";
import { reveal } from "./view.js";

const REST_MS = 260;
// However long the search is, watching all of it takes about this long at most.
const SEARCH_MS = 20_000;

/** @param {Move} move */
export function animate(move) {
  reveal(move.to);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const cells = Math.abs(move.to.row - move.from.row) + Math.abs(move.to.col - move.from.col);
  const duration = Math.min(480, 130 + 70 * Math.sqrt(cells));
  update({ motion: { move, start: performance.now(), duration } });
}

/** @param {number} target */
function show(target) {
  const step = Math.max(0, Math.min(lastStep(state), target));
  if (step === state.step) return;
  const isNext = step === state.step + 1;
  update({ step, motion: null, playing: state.playing && step < lastStep(state) });
  const move = shownMoves(state)[step - 1];
  if (move && isNext) animate(move);
  if (move) announce((w) => w.numberedMove(step, move));
  else if (state.mode === "solve") announce((w) => w.atStart);
  else if (!state.playing) announce(describeStep(state));
}

/** @param {number} step */
export function goToStep(step) {
  update({ playing: false });
  show(step);
}

export function togglePlaying() {
  if (state.playing || lastStep(state) === 0) return update({ playing: false });
  const restarts = state.step === lastStep(state);
  update({ playing: true });
  show(restarts ? 0 : state.step + 1);
}

/** @param {AbortSignal} signal */
function scheduleNextStep(signal) {
  if (!state.playing) return;
  if (state.mode === "solve") {
    return after((state.motion?.duration ?? 400) + REST_MS, signal, () => show(state.step + 1));
  }
  const share = SEARCH_MS / lastStep(state);
  const delay = Math.max(50, Math.min(900, share));
  after(delay, signal, () => show(state.step + Math.ceil(delay / share)));
}

export function followTimeline() {
  watch(
    (s) => [s.mode, s.grid, s.goalStops, s.trace],
    () => {
      const step = state.mode === "explain" ? lastStep(state) : 0;
      update({ step, playing: false, motion: null, pointedMove: null });
    },
  );
  watch((s) => [s.playing, s.step], scheduleNextStep);
}
