// JSON that lasts through a reload, and ends with the tab.

/** @param {string} key */
export function read(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Null removes the key. Returns whether the browser took it.
 * @type {(key: string, value: unknown) => boolean}
 */
export function write(key, value) {
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
