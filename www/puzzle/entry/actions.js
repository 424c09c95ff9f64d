// The board as text, and keeping the two in step.

import { notify, showTextBox } from "../../app/actions.js";
import { state, update, watch } from "../../app/store.js";
import { after } from "../../app/timing.js";
import { asProblem, run } from "../../engine/pool.js";
/** @import { Guess } from "./guess.js" */
import { withRules } from "../edit/edits.js";
import { commit, showing } from "../work/actions.js";

// The package reads 100 million characters, which UTF-16 stores in twice as many bytes.
const MAX_FILE_BYTES = 200_000_002;

/**
 * The last text that was read, and the newest text typed since. Where they hold several boards,
 * the one that differs is the one to show.
 * @type {{ read?: string, typed?: string }}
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
  const fresh = { typed: false, choice: 0, switched: {}, origin: Symbol("board") };
  commit({ text: tidy(text), ...fresh }, gesture);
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

/** @type {(guesses: Guess[], goalStops: boolean) => void} */
export function acceptLegend(guesses, goalStops) {
  const entries = guesses
    .filter(({ character, meaning }) => character !== meaning)
    .map(({ character, meaning }) => `${character === " " ? "space" : character}=${meaning}`);
  const rules = goalStops ? "@rules goal-stops\n" : "";
  // At the top and set apart, the lines hold for every board of the text.
  replaceText(`@legend ${entries.join(" ")}\n${rules}\n${state.text}`);
}

/** @param {File} file */
export async function openFile(file) {
  if (file.size > MAX_FILE_BYTES) return notify((w) => w.fileTooLarge(file.name));
  try {
    const text = await run("decode", { file, locale: navigator.language });
    if (text === null) return notify((w) => w.fileNotText(file.name));
    showTextBox();
    replaceText(text);
  } catch {
    notify((w) => w.fileUnreadable(file.name));
  }
}

/** @param {AbortSignal} signal */
async function readText(signal) {
  const { text, choice } = state;
  if (text === null) {
    latest.read = undefined;
    return update({ reading: false, problem: null, legend: [], choices: [] });
  }
  const before = text === latest.typed ? (latest.read ?? state.shownText) : undefined;
  const cancelTimer = after(200, signal, () => update({ reading: true }));
  const result = await run("read", { text, choice, before }, signal).catch((error) => {
    signal.throwIfAborted();
    return { problem: asProblem(error), legend: [] };
  });
  cancelTimer();
  if ("problem" in result) return update({ ...result, reading: false, choices: [] });
  latest.read = text;
  update({
    ...showing(withRules(result.grid, state.switched)),
    choice: result.choice,
    choices: result.sizes.length > 1 ? result.sizes : [],
    reading: false,
    problem: null,
    legend: [],
  });
}

/** @param {AbortSignal} signal */
async function writeText(signal) {
  if (state.text !== null) return update({ shownText: state.text });
  update({ shownText: (await run("format", state.grid, signal)).join("\n") });
}

export function followText() {
  watch((s) => [s.text, s.choice, s.switched, s.origin, s.attempt], readText);
  watch((s) => [s.text ?? s.grid, s.attempt], writeText);
}
