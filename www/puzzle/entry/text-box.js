// The board as text. A copy of the text lies behind the box, unseen but for an error's mark.

import { state, watch } from "../../app/store.js";
import { throttled } from "../../app/timing.js";
import { button, outside } from "../../controls/controls.js";
import { el, on } from "../../controls/dom.js";
import { wordsOf } from "../../words/index.js";
import { redo, undo } from "../work/actions.js";
import { quietHistoryButtons } from "../work/buttons.js";
/** @import { State } from "../../app/types.js" */
import { addLines, addsToBoard, chooseBoard, editText, openFile, replaceText } from "./actions.js";
import { legendOffer } from "./offer.js";

// Laying out more text than this would freeze the page, so it is held but not shown.
const MOST_SHOWN = 150_000;
const MOST_CHOICES = 1000;
const MOST_ROWS = 8;
const ROOMY_COLUMNS = 22;
const EXCERPT = 14;

/** @type {(state: State) => boolean} */
const isHeld = ({ shownText }) => shownText.length > MOST_SHOWN;

/** @type {(text: string, offset: number, isRow: boolean) => (Node | string)[]} */
function marked(text, offset, isRow) {
  const pattern = isRow ? /^[^\s"',\]]+/u : /^./u;
  const piece = pattern.exec(text.slice(offset, offset + 1000))?.[0] ?? "";
  return [text.slice(0, offset), el("mark", {}, piece), text.slice(offset + piece.length)];
}

/**
 * A missing piece has no place, and the offset of that error is only where the board starts.
 * @param {State} state
 */
const markedOffset = ({ problem }) =>
  problem?.code === "no-robot" || problem?.code === "no-goal" ? undefined : problem?.offset;

/**
 * Text with a separator, or with both pieces, is more than a part of one row.
 * @param {string} text
 */
const mayBeBoard = (text) => /[\s,]|R.*G|G.*R/i.test(text.trim());

/**
 * Leaves the caret at the end of what changed, as a field's own undo does.
 * @type {(box: HTMLTextAreaElement, text: string) => void}
 */
function rewrite(box, text) {
  const old = box.value;
  box.value = text;
  if (document.activeElement !== box) return;
  const shortest = Math.min(old.length, text.length);
  let [start, kept] = [0, 0];
  while (start < shortest && old[start] === text[start]) start++;
  while (start + kept < shortest && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  box.setSelectionRange(text.length - kept, text.length - kept);
}

function editor() {
  const box = el("textarea", {
    id: "board-text",
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    placeholder: (w, s) => (isHeld(s) ? w.textHeld(s.shownText.length) : w.textPlaceholder),
    "aria-invalid": (_, s) => s.problem !== null,
    "aria-describedby": "board-problem",
  });
  const backdrop = el("div", { class: "backdrop", "aria-hidden": true });
  const frame = el("div", { class: "editor" }, backdrop, box);
  const align = () => backdrop.scrollTo(box.scrollLeft, box.scrollTop);
  let typing = Symbol("typing");
  let isTyping = false;
  let replacesAll = false;
  const selectsAll = () => box.selectionEnd - box.selectionStart === box.value.length;

  // A run of typing is one step to undo. Pasting, or typing over a selection, starts another.
  on(box, "beforeinput", (event) => {
    const { inputType } = event;
    if (inputType.startsWith("history")) {
      event.preventDefault();
      return inputType === "historyUndo" ? undo() : redo();
    }
    const wasTyping = isTyping;
    isTyping = /^(insert(Text|LineBreak|Comp)|deleteContent)/.test(inputType);
    replacesAll = selectsAll();
    if (!wasTyping || !isTyping || box.selectionStart < box.selectionEnd) typing = Symbol("typing");
  });
  on(box, "input", () => (replacesAll ? replaceText : editText)(box.value, typing));
  on(box, "blur", () => {
    isTyping = false;
  });
  on(box, "paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const { value, selectionStart: start, selectionEnd: end } = box;
    if (start === end && addsToBoard(pasted)) {
      event.preventDefault();
      isTyping = false;
      return addLines(pasted, isHeld(state) ? undefined : start);
    }
    // A click in the box and a paste means "this board", unless the visitor was writing one.
    const replaces = selectsAll() || (!state.typed && start === end && mayBeBoard(pasted));
    if (!pasted || (!replaces && pasted.length <= MOST_SHOWN)) return;
    event.preventDefault();
    isTyping = false;
    if (replaces) replaceText(pasted);
    else editText(value.slice(0, start) + pasted + value.slice(end));
  });
  on(box, "scroll", align);

  function show() {
    const text = isHeld(state) ? "" : state.shownText;
    if (box.value !== text) rewrite(box, text);
    const lines = text.split("\n", MOST_ROWS);
    box.rows = Math.max(5, lines.length);
    frame.classList.toggle(
      "dense",
      lines.some((line) => line.length > ROOMY_COLUMNS && !line.startsWith("@")),
    );
  }
  // Laying out a large board's text at every step of a stroke would cost the canvas its frames.
  const showSoon = throttled(100, show);
  watch(
    (s) => [s.shownText],
    () => (state.text === null && box.value.length > 5000 ? showSoon() : show()),
  );
  watch(
    (s) => [s.origin],
    () => box.scrollTo(0, 0),
  );
  watch(
    (s) => [s.problem],
    () => {
      const [offset, code] = [markedOffset(state), state.problem?.code];
      if (offset === undefined || isHeld(state)) return backdrop.replaceChildren();
      backdrop.replaceChildren(...marked(state.shownText, offset, code === "ragged-rows"));
      const mark = /** @type {HTMLElement} */ (backdrop.firstElementChild);
      if (!isTyping) {
        box.scrollTo(mark.offsetLeft - box.clientWidth / 2, mark.offsetTop - box.clientHeight / 2);
      }
      align();
    },
  );
  return frame;
}

/** The place of an error in text that is too long for the box. */
function excerpt() {
  const element = el("pre", {
    class: "excerpt",
    hidden: (_, s) => !isHeld(s) || markedOffset(s) === undefined,
  });
  watch(
    (s) => [s.problem],
    () => {
      const offset = state.problem?.offset ?? 0;
      const start = Math.max(0, offset - EXCERPT);
      const text = state.shownText.slice(start, offset + EXCERPT);
      element.replaceChildren(...(isHeld(state) ? marked(text, offset - start, false) : []));
    },
  );
  return element;
}

function chooser() {
  const select = el("select");
  on(select, "change", () => chooseBoard(select.selectedIndex));
  watch(
    (s) => [s.choices, s.choice, s.language],
    () => {
      const options = state.choices
        .slice(0, MOST_CHOICES)
        .map((size, index) => el("option", {}, wordsOf(state).choice(index + 1, size)));
      select.replaceChildren(...options);
      select.selectedIndex = state.choice < options.length ? state.choice : 0;
    },
  );
  return el(
    "label",
    { class: "field", hidden: (_, s) => s.choices.length === 0 },
    el("span", {}, (w, s) => w.severalBoards(s.choices.length)),
    select,
  );
}

function notation() {
  const symbols = /** @type {const} */ ([".", "D", "R", "G", "1–9"]).map((symbol) =>
    el("span", {}, el("code", {}, symbol), (w) => ` ${w.cellNames[symbol]}`),
  );
  return el(
    "div",
    { class: "help", hidden: (_, s) => s.problem !== null },
    el("p", { class: "symbols" }, ...symbols),
    el("p", { hidden: outside("solve") }, (w) => w.notation),
  );
}

export function textCard() {
  const picker = on(el("input", { type: "file", hidden: true }), "change", (_, input) => {
    if (input.files?.[0]) openFile(input.files[0]);
    input.value = "";
  });
  const clear = () => {
    replaceText("");
    document.getElementById("board-text")?.focus();
  };
  return el(
    "section",
    { class: "card", hidden: outside("solve", "edit") },
    el(
      "div",
      { class: "spread" },
      el(
        "h2",
        {},
        el("label", { for: "board-text" }, (w) => w.board),
      ),
      ...quietHistoryButtons("solve"),
      button({ class: "small quiet" }, clear, (w) => w.clearText),
      button(
        { class: "small quiet" },
        () => picker.click(),
        (w) => w.openFile,
      ),
      picker,
    ),
    legendOffer(),
    editor(),
    el("p", { id: "board-problem", class: "problem", hidden: (_, s) => !s.problem }, (w, s) =>
      s.problem ? w.problem(s.problem) : "",
    ),
    excerpt(),
    chooser(),
    notation(),
  );
}
