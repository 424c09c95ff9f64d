// Language and theme follow the browser until the visitor picks one.

import { setAppearance } from "../app/actions.js";
import { state, watch } from "../app/store.js";
import { wordsOf } from "../words/index.js";

const PREFIX = "ricochet-robot:";

/** @type {Map<string, string>} */
const picked = new Map();

/**
 * @template {string} Value
 * @param {string} name
 * @param {Value[]} values
 */
function recall(name, values) {
  try {
    const stored = picked.get(name) ?? localStorage.getItem(PREFIX + name);
    return values.find((value) => value === stored);
  } catch {
    return undefined;
  }
}

const darkScheme = matchMedia("(prefers-color-scheme: dark)");

function apply() {
  const known = navigator.languages.find((tag) => /^(en|ko)\b/.test(tag));
  setAppearance({
    language: recall("language", ["en", "ko"]) ?? (known?.startsWith("ko") ? "ko" : "en"),
    theme: recall("theme", ["light", "dark"]) ?? (darkScheme.matches ? "dark" : "light"),
  });
}

/** @type {(name: string, value: string) => void} */
function remember(name, value) {
  picked.set(name, value);
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // Without storage, the choice lasts as long as the page.
  }
}

/** @type {(name: string, value: string) => void} */
function pick(name, value) {
  remember(name, value);
  apply();
}

/** A visit without a link returns to the Board game screen, if the last one ended there. */
export const wasAtTable = () => recall("screen", ["table"]) !== undefined;

/** @param {boolean} isAtTable */
export function rememberScreen(isAtTable) {
  if (isAtTable !== wasAtTable()) remember("screen", isAtTable ? "table" : "puzzle");
}

export const switchLanguage = () => pick("language", state.language === "en" ? "ko" : "en");
export const switchTheme = () => pick("theme", state.theme === "light" ? "dark" : "light");

export function followPreferences() {
  apply();
  darkScheme.addEventListener("change", apply);
  addEventListener("languagechange", apply);
  watch(
    (s) => [s.language, s.theme],
    () => {
      document.documentElement.lang = state.language;
      document.documentElement.dataset.theme = state.theme;
      document.title = wordsOf(state).title;
    },
  );
}
