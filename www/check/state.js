// The screen's state. Only the code is stored, and it never leaves the browser.

/** @import { Ladder } from "./report/ladder.js" */
/** @import { Report } from "./report/perform.js" */
import { refresh, state } from "../app/store.js";
import { en } from "./en.js";
import { ko } from "./ko.js";
import { LANGUAGES, OTHER } from "./languages.js";

/**
 * What was seen of some code. It has no words of its own, so its report can follow the language.
 * @typedef {{ code: string, id: string } & ({ attempt: import("./report/perform.js").Attempt } | { output: string })} Evidence
 *
 * @typedef {object} Finding
 * @property {Report} [report]
 * @property {string[]} notes
 *
 * @typedef {object} CheckState
 * @property {Ladder | "loading" | "failed"} ladder
 * @property {string} code
 * @property {string} probed The code with its probe, or "" if it can take none.
 * @property {{ code: string, id: string } | null} running
 * @property {number} loaded The share of Python that has arrived.
 * @property {"noPython" | "noWorker" | "noSolution" | null} trouble
 * @property {Evidence | null} evidence
 * @property {Finding | null} finding
 */

const KEY = "ricochet-robot:code";

function storedCode() {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} code */
export function storeCode(code) {
  try {
    localStorage.setItem(KEY, code);
  } catch {
    // Without storage, the code lasts as long as the page.
  }
}

/** @type {CheckState} */
export let check = {
  ladder: "loading",
  code: storedCode(),
  probed: "",
  running: null,
  loaded: 1,
  trouble: null,
  evidence: null,
  finding: null,
};

/** @param {Partial<CheckState>} fields */
export function change(fields) {
  check = { ...check, ...fields };
  refresh();
}

export const words = () => ({ en, ko })[state.language];

/** The chosen programming language, or `OTHER`. */
export const languageId = () =>
  [...Object.keys(LANGUAGES), OTHER].find((id) => id === state.codeLanguage) ?? "java";

/** @returns {import("./languages.js").Language | undefined} */
export const language = () => LANGUAGES[languageId()];

export const usesProbe = () => Boolean(language()?.probe && check.code.trim());

export const solvedLadder = () => (typeof check.ladder === "string" ? undefined : check.ladder);
