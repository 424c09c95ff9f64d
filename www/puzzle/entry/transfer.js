// A file dropped, or text pasted, anywhere on a puzzle's screen becomes the board.

import { openGameId, showTextBox } from "../../app/actions.js";
import { state } from "../../app/store.js";
import { showsPuzzle } from "../derived.js";
import { fragmentIn } from "../work/link.js";
import { openLink } from "../work/links.js";
import { openFile, replaceText } from "./actions.js";

// Only the outline of an ID. The Board game screen has the package read it.
const GAME_ID = /^[\da-f]{4}[+ ][\da-f]{2}[+ ][\da-f]{2,10}[+ ][\da-f]{2}( deflectors)?$/i;
const LONGEST_LINK = 1_100_000;

/** @param {DragEvent} event */
const carriesFiles = (event) => Boolean(event.dataTransfer?.types.includes("Files"));

/**
 * What to do with text that names a board and does not draw one.
 * @param {string} text
 */
function openerFor(text) {
  if (text.length > LONGEST_LINK) return;
  if (GAME_ID.test(text.trim())) return () => openGameId(text.trim());
  const fragment = fragmentIn(text);
  return fragment ? () => openLink(fragment) : undefined;
}

/** @param {ClipboardEvent} event */
function paste(event) {
  const text = event.clipboardData?.getData("text/plain");
  const target = event.target instanceof Element ? event.target : document.body;
  if (!text || !showsPuzzle(state) || target.closest("dialog, input[type=number]")) return;
  const open = openerFor(text);
  // The text box knows best what to do with a board.
  if (!open && target.closest("textarea")) return;
  event.preventDefault();
  event.stopPropagation();
  if (open) return open();
  showTextBox();
  replaceText(text);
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
  addEventListener("paste", paste, true);
}
