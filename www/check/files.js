// The templates, and the code that they share with the page, as text.

const FILES = /** @type {Record<string, string>} */ (
  import.meta.glob(["./*/templates/*", "./run/attempt.*"], {
    query: "?raw",
    import: "default",
    eager: true,
  })
);

/** @param {string} path From this folder. */
export const read = (path) => FILES[`./${path}`];
