// What long searches have found, and what has been given away. It belongs to a board, and so to
// no one step or entry of the history.

import { roundOf } from "../../../js/play/fingerprint.js";
import { state, watch } from "../../app/store.js";
import { throttled } from "../../app/timing.js";
import { read, write } from "../../storage/tab.js";
import { game } from "../game.js";

const KEY = "ricochet-robot:notes";
const WRITE_INTERVAL_MS = 1000;

export function followNotes() {
  game.restoreNotes(read(KEY));
  watch(
    (s) => [s.handedBoard],
    () => {
      const { grid, given } = state.handedBoard ?? {};
      if (grid) game.restoreNotes({ given: [[roundOf(grid), given]] });
    },
  );
  const save = () => write(KEY, game.saveNotes());
  watch((s) => [s.game], throttled(WRITE_INTERVAL_MS, save));
  addEventListener("pagehide", save);
}
