// The "Check my solution" panel: pick a language, take its checker, or take the boards themselves.

/** @import { Words } from "./en.js" */
/** @import { Case, Ladder, Solver } from "./ladder.js" */
/** @import { Language } from "./languages.js" */
import boards from "./boards.json";
import { writeChecker } from "./checker.js";
import { en } from "./en.js";
import { ko } from "./ko.js";
import { buildLadder, RUNGS } from "./ladder.js";
import { commandFor, LANGUAGES, languageOf, OTHER } from "./languages.js";
import { asArgument } from "./report.js";
import "./panel.css";

/**
 * @typedef {object} Settings
 * @property {"en" | "ko"} language
 * @property {string | null} codeLanguage The last choice of programming language.
 * @property {(id: string) => void} onCodeLanguage
 */

const WORDS = { en, ko };
const TEMPLATES = /** @type {Record<string, string>} */ (
  import.meta.glob("./templates/*", { query: "?raw", import: "default", eager: true })
);
const MAX_DRAWN_SIDE = 12;
const COPIED_MS = 2000;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
function create(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @param {string} name @param {string} text */
function download(name, text) {
  // Browsers add ".txt" to the name of a text/plain file.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A button that copies, and beside it the place that says how that went.
 * @param {Words} words
 * @param {string} label
 * @param {() => string} text
 * @param {string} [fullLabel] For screen readers, where many buttons share a label.
 */
function copyButton(words, label, text, fullLabel = label) {
  const note = create("span", { className: "check-note", ariaLive: "polite" });
  const onclick = async () => {
    try {
      await navigator.clipboard.writeText(text());
      note.textContent = words.copied;
      setTimeout(() => note.replaceChildren(), COPIED_MS);
    } catch {
      note.textContent = words.notCopied;
    }
  };
  return [create("button", { type: "button", ariaLabel: fullLabel, onclick }, label), note];
}

/** @param {(Node | string)[]} children */
const row = (...children) => create("div", { className: "check-row" }, ...children);

/** @param {Words} words @param {Ladder} ladder @param {Language} language */
function steps(words, ladder, language) {
  const { checker, solution, signature, needs } = language;
  const command = commandFor(language, navigator.userAgent.includes("Windows"));
  const source = () =>
    writeChecker(TEMPLATES[`./templates/${checker}`], { ladder, words: words.report, command });
  const commandParts = command
    .split(/( )/)
    .map((part) => (part === " " ? part : create("span", {}, part)));
  const onclick = () => download(checker, source());
  return [
    [
      create("p", {}, `${words.save} `, create("code", {}, solution)),
      create("p", { className: "check-signature" }, signature),
    ],
    [
      create("p", {}, words.beside),
      row(
        create(
          "button",
          { type: "button", className: "primary", onclick },
          words.download(checker),
        ),
        ...copyButton(words, words.copyChecker, source),
      ),
    ],
    [
      create("p", {}, words.run(needs)),
      create("pre", { className: "check-command" }, ...commandParts),
      row(...copyButton(words, words.copyCommand, () => command)),
    ],
    [create("p", {}, words.again)],
  ].map((children) => create("li", {}, ...children));
}

/** @param {Words} words @param {Case} item @param {number} index */
function boardItem(words, { rows: board, answer, link }, index) {
  const name = words.board(index + 1, board);
  const value = asArgument(board);
  const isDrawn = Math.max(board.length, board[0].length) <= MAX_DRAWN_SIDE;
  const explain = { href: link, target: "_blank", ariaLabel: `${words.explain}: ${name}` };
  return create(
    "li",
    {},
    create(
      "div",
      { className: "check-case" },
      create(
        "div",
        {},
        create("p", {}, create("strong", {}, name)),
        create("p", {}, `${words.answer}: `, create("strong", {}, String(answer))),
      ),
      isDrawn ? create("pre", { ariaHidden: "true" }, board.join("\n")) : "",
    ),
    row(
      create("input", { readOnly: true, value, ariaLabel: name }),
      ...copyButton(words, words.copy, () => value, `${words.copy}: ${name}`),
      create("a", explain, words.explain),
    ),
  );
}

/** The listed boards, under their rungs. @param {Words} words @param {Ladder} ladder */
function boardLists(words, { listed }) {
  const inOrder = Object.values(listed).flat();
  return RUNGS.flatMap((rung, index) => [
    create("h3", {}, `${index + 1}. ${words.report.rungs[rung]}`),
    create(
      "ol",
      { className: "check-boards" },
      ...listed[rung].map((item) => boardItem(words, item, inOrder.indexOf(item))),
    ),
  ]);
}

/**
 * Fills `container` with the panel.
 * @param {HTMLElement} container
 * @param {Settings & Solver} host
 */
export function mountCheckPanel(container, host) {
  let words = WORDS[host.language];
  /** @type {Ladder | "loading" | "failed"} */
  let ladder = "loading";
  let droppedFile = "";

  // These outlive each drawing, which keeps the choice and the open list.
  const other = new Option("", OTHER);
  const options = Object.entries(LANGUAGES).map(([id, { name }]) => new Option(name, id));
  const select = create("select", { onchange: () => choose(select.value) }, ...options, other);
  const dropNote = create("p", { className: "check-dropped", role: "status" });
  const instructions = create("div", {});
  const details = create("details", {});
  const panel = create("div", { className: "check-panel" });
  for (const option of select.options) option.selected = option.value === host.codeLanguage;

  /** @param {string} id */
  function choose(id) {
    select.value = id;
    host.onCodeLanguage(id);
    drawInstructions();
  }

  function drawInstructions() {
    dropNote.textContent = droppedFile && words.dropped(droppedFile);
    if (typeof ladder === "string") return;
    const language = LANGUAGES[select.value];
    instructions.replaceChildren(
      language
        ? create("ol", { className: "check-steps" }, ...steps(words, ladder, language))
        : create("p", {}, words.noChecker),
    );
    if (!language) details.open = true;
  }

  function draw() {
    panel.replaceChildren(create("p", {}, words.intro), dropNote);
    drawInstructions();
    if (typeof ladder === "string") {
      panel.append(create("p", { className: "check-note" }, words[ladder]));
      return;
    }
    other.text = words.otherLanguage;
    details.replaceChildren(
      create("summary", {}, words.boards(Object.values(ladder.listed).flat().length)),
      create("p", {}, words.judge),
      ...boardLists(words, ladder),
    );
    const label = create("label", { className: "check-row" }, words.language, select);
    panel.append(label, instructions, details);
  }

  addEventListener("drop", ({ dataTransfer }) => {
    const file = dataTransfer?.files[0];
    if (!file || !panel.offsetParent) return;
    droppedFile = file.name;
    choose(languageOf(file.name) ?? select.value);
    dropNote.scrollIntoView({ block: "nearest" });
  });

  container.replaceChildren(panel);
  draw();
  buildLadder(host, boards)
    .catch(() => /** @type {const} */ ("failed"))
    .then((result) => {
      ladder = result;
      draw();
    });

  return {
    /** @param {Settings["language"]} language */
    setLanguage(language) {
      if (words === WORDS[language]) return;
      words = WORDS[language];
      draw();
    },
  };
}
