/** @import * as Api from "./types.js" */

export class BoardError extends Error {
  /**
   * @param {Api.BoardErrorCode} code
   * @param {string} message
   * @param {Pick<Api.BoardError, "row" | "col" | "offset" | "found" | "expected">} [facts]
   */
  constructor(code, message, facts = {}) {
    super(message);
    this.name = "BoardError";
    this.code = code;
    const known = Object.entries(facts).filter(([, value]) => value !== undefined);
    Object.assign(this, Object.fromEntries(known));
  }
}

export class SearchLimitError extends Error {
  /**
   * @param {Api.SearchLimitCode} code
   * @param {string} message
   * @param {number} atLeast
   * @param {Api.Move[]} [best]
   */
  constructor(code, message, atLeast, best) {
    super(message);
    this.name = "SearchLimitError";
    this.code = code;
    this.atLeast = atLeast;
    if (best) this.best = best;
  }
}
