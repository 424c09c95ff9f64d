// Stepping through a solution's moves in Solve, and through the search in Explain.

import { announce, state, update, watch } from "../../app/store.js";
import { after } from "../../app/timing.js";
/** @import { Move } from "ricochet-robot" */
import { motionOf } from "../../canvas/motion.js";
import { describeStep, lastStep, nameOf, shownComparison, shownMoves } from "../derived.js";
import { reveal } from "../stage/actions.js";

const REST_MS = 260;
// However long the search is, watching all of it takes about this long at most.
const SEARCH_MS = 20_000;

/** @param {Move} move */
export function animate(move) {
  reveal(move.to);
  update({ motion: motionOf(move) });
}

/** @param {number} target */
function show(target) {
  const step = Math.max(0, Math.min(lastStep(state), target));
  if (step === state.step) return;
  const isNext = step === state.step + 1;
  const playing = state.playing && step < lastStep(state);
  // A pointer that only rests on the list must not outshine the step.
  update({ step, playing, motion: null, pointedMove: null });
  const move = shownMoves(state)[step - 1];
  if (move && isNext) animate(move);
  if (move) announce((w) => w.numberedMove(step, nameOf(state.grid, move.robot), move));
  else if (state.mode === "solve") announce((w) => w.atStart);
  else if (!state.playing) announce(describeStep(state));
}

/** @param {number} step */
export function goToStep(step) {
  update({ playing: false });
  show(step);
}

/** @param {number | null} pointedMove */
export function pointAtMove(pointedMove) {
  if (pointedMove !== state.pointedMove) update({ pointedMove });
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
    (s) => [s.mode, s.grid, s.trace, shownMoves(s), shownComparison(s)],
    () => {
      const last = state.mode === "explain" ? lastStep(state) : 0;
      const step = Math.min(last, shownComparison(state)?.step ?? last);
      update({ step, playing: false, motion: null, pointedMove: null });
    },
  );
  watch((s) => [s.playing, s.step], scheduleNextStep);
}
