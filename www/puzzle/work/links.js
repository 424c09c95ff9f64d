import { fromFragment, LinkError } from "../../address/link.js";
import { fragmentIn } from "../../address/text.js";
import { notify, openGameId, setMode } from "../../app/actions.js";
import { state, update } from "../../app/store.js";
import { asProblem, isWorkerError, run } from "../../engine/pool.js";
import { openPuzzle } from "./actions.js";

/**
 * Opens a link as a step that can be undone. Returns whether it was good.
 * @type {(fragment: string, signal?: AbortSignal) => Promise<boolean>}
 */
export async function openLink(fragment, signal) {
  try {
    const link = fromFragment(fragment);
    if (link.mode === "table") {
      if (link.gameId) openGameId(link.gameId);
      else setMode("table");
      return true;
    }
    await run("check", link.grid, signal);
    openPuzzle(link.grid, link.mode);
    update({ comparison: link.comparison && { ...link.comparison, grid: state.grid } });
    return true;
  } catch (error) {
    if (signal?.aborted) return false;
    const refusal = asProblem(error).code === "too-large" ? "oversized" : "damaged";
    const reason = error instanceof LinkError ? error.code : refusal;
    notify((w) => (isWorkerError(error) ? w.unexpected : w.badLink[reason]));
    return false;
  }
}

/** A pasted link or game ID opens on its own screen, except in a field that is not the board's. */
export function listenToPastedLinks() {
  /** @param {ClipboardEvent} event */
  function paste(event) {
    const isForField =
      event.target instanceof Element &&
      event.target.closest("dialog, input[type=text], textarea:not(#board-text)");
    const fragment = fragmentIn(event.clipboardData?.getData("text/plain") ?? "");
    if (!fragment || isForField || state.mode === "check") return;
    event.preventDefault();
    event.stopImmediatePropagation();
    openLink(fragment);
  }
  addEventListener("paste", paste, true);
}
