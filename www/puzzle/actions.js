/** @import { State } from "../app/types.js" */
import { setMode } from "../app/actions.js";
import { state, update } from "../app/store.js";

/** The text box is in Solve and Edit, and that is where an error can be seen. */
export const showTextBox = () => setMode(state.mode === "edit" ? "edit" : "solve");

/** @param {State["dialog"]} dialog */
export const showDialog = (dialog) => update({ dialog });
