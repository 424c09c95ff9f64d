import { notify, openGameId, setMode } from "../../app/actions.js";
import { state, update } from "../../app/store.js";
import { asProblem, isWorkerError, run } from "../../engine/pool.js";
import { openPuzzle } from "./actions.js";
import { fromFragment, LinkError } from "./link.js";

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
    await run("format", link.grid, signal);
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
