// A file dropped, or text pasted, anywhere on a puzzle's screen becomes the board.

import { showsPuzzle } from "../../app/state.js";
import { state } from "../../app/store.js";
import { showTextBox } from "../actions.js";
import { addLines, addsToBoard, openFile, replaceText } from "./actions.js";

/** @param {DragEvent} event */
const carriesFiles = (event) => Boolean(event.dataTransfer?.types.includes("Files"));

/** @param {ClipboardEvent} event */
function paste(event) {
  const text = event.clipboardData?.getData("text/plain");
  const target = event.target instanceof Element ? event.target : document.body;
  // The text box knows best what to do with a board.
  if (!text || !showsPuzzle(state) || target.closest("dialog, input[type=number], textarea"))
    return;
  event.preventDefault();
  if (addsToBoard(text)) addLines(text);
  else replaceText(text);
  showTextBox();
}

export function listenToTransfers() {
  const { classList } = document.body;
  addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    classList.toggle("dropping", showsPuzzle(state));
  });
  addEventListener("dragleave", () => classList.remove("dropping"));
  addEventListener("drop", (event) => {
    classList.remove("dropping");
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (showsPuzzle(state)) openFile(file);
  });
  addEventListener("paste", paste);
}
