// The words over the board, and the progress of a long search.

/** @import { Grid } from "../drawing/grid.js" */
/** @import { Answer } from "../play/answer.js" */
/** @import { Lines } from "../play/lines.js" */
/** @import { Model } from "./model.js" */
/** @import { Words } from "./words.js" */
import { button, create, setText } from "../controls/parts.js";
import { answerLines, playLines, searchLine } from "../play/lines.js";

/**
 * The search that the visitor is waiting for.
 * @type {(model: Model) => Answer}
 */
const awaited = ({ state, game: { state: game } }) =>
  state.mode === "play" && !game.solved ? game.ahead : game.answer;

/** @type {(w: Words, grid: Grid, model: Model) => Lines} */
function linesOf(w, grid, { state, game, playback }) {
  const { moves, waiting } = playback.state;
  if (state.mode === "play") return playLines(w, game.state);
  if (state.hasOwnRoute) return [w.moves(moves.length), ""];
  if (waiting) return [w.moves(moves.length), w.betterFound(waiting.length)];
  return answerLines(w, grid, game.state.answer);
}

/** @param {Model} model */
export function createStatus(model) {
  const [headline, rules, detail, progress] = ["headline", "rules", "detail", "progress"].map(
    (name) => create("p", { class: name }),
  );
  const toggle = button("", () =>
    awaited(model).kind === "stopped" ? model.game.searchAgain() : model.game.cancelSearch(),
  );
  const search = create("div", { class: "search" }, toggle, progress);
  return {
    element: create("div", { part: "status", role: "status" }, headline, rules, detail),
    /** It lies outside the live region, and under the controls, which it would push about. */
    search,

    /** @type {(w: Words, grid: Grid) => void} */
    update(w, grid) {
      const { mode, hasOwnRoute } = model.state;
      const [first, second] = linesOf(w, grid, model);
      const on = Object.entries(w.ruleNames).filter(([rule]) => Object(grid.rules)[rule]);
      setText(headline, first);
      setText(rules, on.map(([, name]) => name).join(" · "));
      setText(detail, second);

      const answer = awaited(model);
      const isStopped = answer.kind === "stopped";
      const isWorthAWord = isStopped || (answer.kind === "searching" && answer.slow);
      const hasFailed = isStopped && answer.reason === "failed";
      search.hidden = !isWorthAWord || mode === "still" || (mode === "solution" && hasOwnRoute);
      setText(toggle, isStopped ? w.searchAgain : w.cancel);
      setText(progress, hasFailed ? w.noWorker : searchLine(w, answer, mode === "play"));
    },
  };
}
