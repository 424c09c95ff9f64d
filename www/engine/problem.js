/** @import { Move } from "ricochet-robot" */

/**
 * An error's fields, which `postMessage` would drop from the error itself.
 * @typedef {object} Problem
 * @property {string} name
 * @property {string} message
 * @property {string} [code]
 * @property {number} [row]
 * @property {number} [col]
 * @property {number} [offset]
 * @property {string | number} [found]
 * @property {string | number} [expected]
 * @property {number} [atLeast]
 * @property {Move[]} [best]
 */

/** @type {(error: unknown) => Problem} */
export function fieldsOf(error) {
  const { name, message } = /** @type {Error} */ (error);
  return { ...Object(error), name, message };
}
