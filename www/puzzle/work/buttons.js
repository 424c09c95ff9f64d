import { iconButton } from "../../controls/controls.js";
import { redo, undo } from "./actions.js";

/** @param {import("../../controls/controls.js").Attributes} [attributes] */
export const historyButtons = (attributes) => [
  iconButton("undo", (w) => w.undo, undo, {
    ...attributes,
    "aria-disabled": (_, s) => s.past.length === 0,
  }),
  iconButton("redo", (w) => w.redo, redo, {
    ...attributes,
    "aria-disabled": (_, s) => s.future.length === 0,
  }),
];

/**
 * For a mode whose bar has none. They show once there is a history.
 * @param {import("../../app/state.js").Mode} mode
 */
export const quietHistoryButtons = (mode) =>
  historyButtons({
    class: "small square quiet",
    hidden: (_, s) => s.mode !== mode || s.past.length + s.future.length === 0,
  });
