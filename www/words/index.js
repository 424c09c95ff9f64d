/** @import { Words } from "../app/types.js" */
import { en } from "./en.js";
import { ko } from "./ko.js";

/** @typedef {"en" | "ko"} Language */

/**
 * Something to say, kept unworded so that it follows a switch of language.
 * @typedef {(words: Words) => string} Phrase
 */

const tables = { en: { ...en }, ko: { ...ko } };

/** @param {Record<Language, Partial<Words>>} words A screen's own. */
export function addWords(words) {
  Object.assign(tables.en, words.en);
  Object.assign(tables.ko, words.ko);
}

/** @param {{ language: Language }} state */
export const wordsOf = ({ language }) => /** @type {Words} */ (tables[language]);
