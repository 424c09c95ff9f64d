// An edit may have to wait for the package. Later edits, Undo and Redo then wait behind it.

/** @typedef {() => Promise<unknown> | void} Step */

/** @type {Step[]} */
const queue = [];
let work = Promise.resolve();

async function takeSteps() {
  try {
    for (; queue.length > 0; queue.shift()) {
      const pending = queue[0]();
      if (pending) await pending;
    }
  } finally {
    queue.length = 0;
  }
}

/**
 * Takes the step now, or when those before it are done.
 * @param {Step} step
 */
export function inOrder(step) {
  if (queue.push(step) === 1) work = takeSteps();
}

/** Resolves when every edit so far has been made or refused. */
export const settled = () => work;

export const dropWaiting = () => queue.splice(1);
