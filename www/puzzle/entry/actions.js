// The board as text, and keeping the two in step.

import { notify } from "../../app/actions.js";
import { state, update, watch } from "../../app/store.js";
import { after } from "../../app/timing.js";
import { asProblem, run } from "../../engine/pool.js";
import { showTextBox } from "../actions.js";
import { commit, NO_TEXT, showing } from "../work/actions.js";
import { withLegend } from "./legend.js";

// A larger file, such as a film dropped by mistake, could end the tab before the package saw it.
const MAX_FILE_BYTES = 250_000_000;

/**
 * The last text that was read, and the newest text typed since. Where they hold several boards,
 * the one that differs is the one to show. `guessed` is the text that the offered legend is for.
 * @type {{ read?: string, typed?: string, guessed?: string }}
 */
const latest = {};

/**
 * Line ends become those of a text box, so that an error's offset is a place in the box.
 * @param {string} text
 */
const tidy = (text) => text.replace(/\r\n?/g, "\n");

/** @param {string} text */
const ruleLines = (text) => String(text.match(/@rules.*/g));

/**
 * A whole new text, which owes nothing to the old one.
 * @type {(text: string, gesture?: symbol) => void}
 */
export function replaceText(text, gesture) {
  commit({ ...NO_TEXT, text: tidy(text), origin: Symbol("board") }, gesture);
}

/**
 * A change to the text on show. Writing a rule takes over from the switches.
 * @type {(text: string, gesture?: symbol) => void}
 */
export function editText(text, gesture) {
  latest.typed = tidy(text);
  const switched = ruleLines(text) === ruleLines(state.shownText) ? state.switched : {};
  commit({ text: latest.typed, typed: true, switched }, gesture);
}

/** @param {number} choice */
export function chooseBoard(choice) {
  commit({ choice, origin: Symbol("board") });
}

/**
 * Whether pasted text says something about a board, and draws none.
 * @param {string} text
 */
export const addsToBoard = (text) =>
  text
    .trim()
    .split(/[\r\n]+/)
    .every((line) => /^\s*(@[a-z]+|goal under) /i.test(line));

/**
 * Puts lines below the one that holds the place `at` of the text on show.
 * @type {(lines: string, at?: number) => void}
 */
export function addLines(lines, at = state.shownText.length) {
  const { shownText: text } = state;
  const end = `${text}\n`.indexOf("\n", at);
  const above = text.slice(0, end).replace(/[^\n]$/, "$&\n");
  editText(above + lines.trim() + text.slice(end));
}

/** @type {(character: string, meaning: string) => void} */
export function correctMeaning(character, meaning) {
  const meanings = { ...state.corrections.meanings, [character]: meaning };
  update({ corrections: { ...state.corrections, meanings } });
}

/** @param {boolean} goalStops */
export const correctGoalStops = (goalStops) =>
  update({ corrections: { ...state.corrections, goalStops } });

export function acceptLegend() {
  const { text, legend, corrections } = state;
  // The offer stays in view until a newer text has been read.
  if (text === latest.guessed) replaceText(withLegend(text, legend, corrections));
}

/**
 * Unlike `file.text()`, this honours a byte-order mark.
 * @type {(file: File) => Promise<string>}
 */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, "utf-8");
  });

/** @param {File} file */
export async function openFile(file) {
  if (file.size > MAX_FILE_BYTES) return notify((w) => w.fileTooLarge(file.name));
  const text = await textOf(file).catch(() => null);
  if (text === null) return notify((w) => w.fileUnreadable(file.name));
  // Pictures, archives and documents have zero bytes.
  if (text.includes("\0")) return notify((w) => w.fileNotText(file.name));
  replaceText(text);
  showTextBox();
}

/** @param {AbortSignal} signal */
async function readText(signal) {
  const { text, choice, switched } = state;
  if (text === null) {
    latest.read = latest.guessed = undefined;
    return update({ reading: false, problem: null, legend: [], choices: [] });
  }
  const before = text === latest.typed ? (latest.read ?? state.shownText) : undefined;
  const cancelTimer = after(200, signal, () => update({ reading: true }));
  const result = await run("read", { text, choice, switched, before }, signal).catch((error) => {
    signal.throwIfAborted();
    return { problem: asProblem(error), legend: [] };
  });
  cancelTimer();
  latest.guessed = "legend" in result && result.legend.length > 0 ? text : undefined;
  if ("problem" in result) {
    const problem = { ...result.problem, isUndecoded: text.includes("\ufffd") };
    return update({ problem, legend: result.legend, reading: false, choices: [] });
  }
  latest.read = text;
  update({
    ...showing(result.grid),
    choice: result.choice,
    choices: result.sizes.length > 1 ? result.sizes : [],
    reading: false,
    problem: null,
    legend: [],
  });
}

/**
 * Draws the board that Accept would give.
 * @param {AbortSignal} signal
 */
async function showGuess(signal) {
  const { text, legend, corrections, choice } = state;
  if (text === null || text !== latest.guessed) return update({ legendProblem: null });
  const request = { text: withLegend(text, legend, corrections), choice, switched: {} };
  const result = await run("read", request, signal);
  if (state.text !== text) return;
  if ("problem" in result) update({ legendProblem: result.problem });
  else update({ ...showing(result.grid), legendProblem: null });
}

/** @param {AbortSignal} signal */
async function writeText(signal) {
  if (state.text !== null) return update({ shownText: state.text });
  update({ shownText: (await run("format", state.grid, signal)).join("\n") });
}

export function followText() {
  watch((s) => [s.text, s.choice, s.switched, s.origin, s.attempt], readText);
  watch((s) => [s.legend, s.corrections], showGuess);
  watch((s) => [s.text ?? s.grid, s.attempt], writeText);
}
