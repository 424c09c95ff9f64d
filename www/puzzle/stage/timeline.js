// Solve steps through a solution's moves, and Explain through the search, with the same controls.

/** @import { State } from "../../app/types.js" */
import { stepBar } from "../../../js/controls/bars.js";
import { state } from "../../app/store.js";
import { following } from "../../controls/dom.js";
import { lastStep, searchSteps } from "../explain/actions.js";
import { playback } from "../solve/actions.js";

const stepper = () => (state.mode === "explain" ? searchSteps : playback);

export const timeline = {
  /** @param {number} step */
  goTo: (step) => stepper().goTo(step),
  toggle: () => stepper().toggle(),
};

/** @param {State} s */
export function placeInTimeline(s) {
  const { step, running } = s.mode === "explain" ? s : s.playback;
  return { step, running, last: s.mode === "explain" ? lastStep(s) : s.playback.moves.length };
}

export function stepControls() {
  const bar = stepBar(timeline);
  return following(bar.element, (w, s) => {
    bar.element.hidden = s.mode !== "solve" && s.mode !== "explain";
    bar.update(w, placeInTimeline(s));
  });
}
