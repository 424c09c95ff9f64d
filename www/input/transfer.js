// A file dropped, or text pasted, anywhere on the page becomes the board.

import { openFile, setText } from "../actions/puzzle.js";
import { state, update } from "../state/store.js";

/** The text box is in Solve and Edit, and that is where an error can be seen. */
function showTextBox() {
  if (state.mode !== "edit") update({ mode: "solve" });
}

/** @param {DragEvent} event */
const carriesFiles = (event) => Boolean(event.dataTransfer?.types.includes("Files"));

export function listenToTransfers() {
  const { classList } = document.body;
  addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    classList.add("dropping");
  });
  addEventListener("dragleave", () => classList.remove("dropping"));
  addEventListener("drop", (event) => {
    classList.remove("dropping");
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    showTextBox();
    openFile(file);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text/plain");
    const isInField = target instanceof Element && target.closest("textarea, input, dialog");
    if (!text || isInField || state.mode === "check") return;
    showTextBox();
    setText(text);
  });
}
