// The element's events, each told from a difference between the model and what was last seen of it.

/** @import { Grid } from "../drawing/grid.js" */
/** @import { Model, News } from "./model.js" */
import { fewestOf } from "../play/answer.js";
import { routeOf } from "../play/history.js";

/** @type {(host: HTMLElement, model: Model) => (news?: News) => void} */
export function createReporter(host, model) {
  /** @type {{ grid: Grid | null, route: string, fewest?: number, error?: unknown }} */
  let seen = { grid: null, route: "" };

  /** @type {(type: string, detail: unknown) => void} */
  function send(type, detail) {
    host.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error" }));
  }

  /**
   * As with an image's `load`, a listener that is added just after the board is set is in time.
   * @type {(type: string, detail: unknown, stillHolds: () => boolean) => void}
   */
  function sendSoon(type, detail, stillHolds) {
    setTimeout(() => stillHolds() && send(type, detail));
  }

  return (news) => {
    const { grid, fault } = model.state;
    const { answer, solved, given } = model.game.state;
    const { moves, step } = model.inView();
    const fewest = fewestOf(answer);
    const error = fault ?? (answer.kind === "stopped" ? answer.error : undefined);
    const before = seen;
    seen = { grid, route: routeOf(moves.slice(0, step)), fewest, error };

    const isNewBoard = grid !== before.grid;
    if (error && error !== before.error) sendSoon("error", error, () => seen.error === error);
    if (fewest !== undefined && (isNewBoard || before.fewest === undefined)) {
      sendSoon("answer", { fewest }, () => seen.grid === grid);
    }
    if (grid && before.grid && (isNewBoard || seen.route !== before.route)) {
      send("change", { moves: structuredClone(moves), step });
    }
    if (news?.type === "moved" && solved) {
      send("solved", { moves: structuredClone(moves), fewest, hints: given.hints });
    }
  };
}
