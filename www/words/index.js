import { en } from "./en.js";
import { ko } from "./ko.js";

/** @typedef {typeof en} Words */
/** @typedef {"en" | "ko"} Language */

/**
 * Something to say, kept unworded so that it follows a switch of language.
 * @typedef {(words: Words) => string} Phrase
 */

/** @type {(state: { language: Language }) => Words} */
export const wordsOf = ({ language }) => (language === "ko" ? ko : en);
