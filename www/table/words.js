// The screen's words, over the page's own.

/** @import { Live } from "../controls/dom.js" */
/** @import { Table } from "./state.js" */
import { announce, state } from "../app/store.js";
import { wordsOf } from "../words/index.js";
import { en } from "./en.js";
import { ko } from "./ko.js";
import { table } from "./state.js";

const WORDS = {
  en: { ...wordsOf({ language: "en" }), ...en },
  ko: { ...wordsOf({ language: "ko" }), ...ko },
};

/** @typedef {typeof WORDS.en} Words */

export const words = () => WORDS[state.language];

/** @type {<Value>(select: (words: Words, table: Table) => Value) => Live<Value>} */
export const live = (select) => () => select(words(), table);

/**
 * Tells screen readers.
 * @param {(words: Words) => string} phrase
 */
export const say = (phrase) => announce(() => phrase(words()));
