// The "Check my solution" panel: pick a language, take its checker, or take the boards themselves.

import boards from "./boards.json";
import { writeChecker } from "./checker.js";
import { en } from "./en.js";
import { ko } from "./ko.js";
import { commandFor, LANGUAGES } from "./languages.js";
import patterns from "./patterns.json";
import "./panel.css";

/** @typedef {import("./checker.js").Case} Case */
/** @typedef {import("./en.js").Words} Words */
/**
 * @typedef {object} Host
 * @property {"en" | "ko"} language
 * @property {(rows: string[]) => Promise<number>} solve
 * @property {(rows: string[]) => Promise<string>} explainLink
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

/** @param {Words} words @param {Case[]} cases @param {import("./languages.js").Language} language */
function steps(words, cases, language) {
  const { checker, solution, signature, needs } = language;
  const command = commandFor(language, navigator.userAgent.includes("Windows"));
  const source = () =>
    writeChecker(TEMPLATES[`./templates/${checker}`], { cases, patterns, words, command });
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
  ].map((children) => create("li", {}, ...children));
}

/** @param {Words} words @param {Case} item @param {number} index */
function boardItem(words, { board, mistake, answer, link }, index) {
  const name = words.board(index + 1, board);
  const value = `["${board.join('", "')}"]`;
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
        create("p", { className: "check-note" }, `${words.catches}: ${words.mistakes[mistake][0]}`),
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

/** @param {Host} host @returns {Promise<Case[]>} */
async function solveBoards(host) {
  const cases = [];
  for (const { board, mistake } of boards) {
    const answer = await host.solve(board);
    cases.push({ board, mistake, answer, link: await host.explainLink(board) });
  }
  return cases;
}

/**
 * Fills `container` with the panel.
 * @param {HTMLElement} container
 * @param {Host} host
 */
export function mountCheckPanel(container, host) {
  let words = WORDS[host.language];
  /** @type {Case[] | "loading" | "failed"} */
  let cases = "loading";

  // These outlive each drawing, which keeps the choice and the open list.
  const options = Object.entries(LANGUAGES).map(([id, { name }]) => new Option(name, id));
  const select = create("select", { onchange: drawSteps }, ...options);
  const stepList = create("ol", { className: "check-steps" });
  const details = create("details", {});
  const panel = create("div", { className: "check-panel" });

  function drawSteps() {
    if (typeof cases === "string") return;
    stepList.replaceChildren(...steps(words, cases, LANGUAGES[select.value]));
  }

  function draw() {
    panel.replaceChildren(create("p", {}, words.intro));
    if (typeof cases === "string") {
      panel.append(create("p", { className: "check-note" }, words[cases]));
      return;
    }
    drawSteps();
    const items = cases.map((item, index) => boardItem(words, item, index));
    details.replaceChildren(
      create("summary", {}, words.boards(cases.length)),
      create("p", {}, words.judge),
      create("ol", { className: "check-boards" }, ...items),
    );
    const label = create("label", { className: "check-row" }, words.language, select);
    panel.append(label, stepList, details);
  }

  container.replaceChildren(panel);
  draw();
  solveBoards(host)
    .catch(() => /** @type {const} */ ("failed"))
    .then((result) => {
      cases = result;
      draw();
    });

  return {
    /** @param {Host["language"]} language */
    setLanguage(language) {
      if (words === WORDS[language]) return;
      words = WORDS[language];
      draw();
    },
  };
}
