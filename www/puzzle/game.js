// The package's model of a game, kept in step with the work. It searches for every mode.

import { createGame, HINTS, hintedMove } from "../../js/play/game.js";
import { deedLine } from "../../js/play/lines.js";
import { announce, state, update, watch } from "../app/store.js";
import { isWorkerError } from "../engine/pool.js";
import { solver } from "../engine/solver.js";
import { showsSolution } from "./derived.js";
import { reveal } from "./stage/actions.js";

/** In the first moment of a search after an edit, the last answer stays, and nothing flickers. */
let holdsAnswer = false;

export const game = createGame(solver, (latest, deed) => {
  const { grid, history, selected, answer } = latest;
  if (grid !== state.grid) return;
  holdsAnswer &&= answer.kind === "searching" && !answer.slow;
  const steadyAnswer = holdsAnswer ? state.steadyAnswer : answer;
  update({ game: latest, history, selected, steadyAnswer });
  if (deed) announce((w) => deedLine(w, latest, deed));
});

/** Tries again what was stopped, or has failed. */
export function tryAgain() {
  update({ attempt: state.attempt + 1 });
  game.searchAgain();
}

/** @type {symbol | undefined} */
let openedOrigin;

async function openWork() {
  const { grid, history, origin, selected } = state;
  holdsAnswer = origin === openedOrigin;
  openedOrigin = origin;
  const opened = game.open(grid, history);
  if (selected !== game.state.selected) game.select(selected);
  await opened.catch((error) => {
    // Saved steps that are no moves have been dropped, and the board is good without them.
    if (isWorkerError(error)) throw error;
  });
}

export function followGame() {
  watch(
    (s) => [s.grid, s.history],
    () => (state.grid !== game.state.grid || state.history !== game.state.history) && openWork(),
  );
  watch(
    (s) => [s.mode === "play"],
    () => game.searchFor(state.mode === "play" ? "ahead" : "answer"),
  );
  watch(
    (s) => [s.game.grid, showsSolution(s)],
    () => showsSolution(state) && game.reveal("solution"),
  );
  watch(
    (s) => [s.game.sliding?.to ?? null, hintedMove(s.game, HINTS.robot)?.from],
    () => {
      const cell = hintedMove(state.game, HINTS.robot)?.from ?? state.game.sliding?.to;
      if (cell) reveal(cell);
    },
  );
}
