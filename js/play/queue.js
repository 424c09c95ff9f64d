/** @type {(error: unknown) => never} */
function rethrow(error) {
  throw error;
}

/**
 * Like `await` in a `try`, but it goes on at once if `work` gives no promise.
 * @template Value
 * @param {() => Value | Promise<Value>} work
 * @param {(value: Value) => void} next
 * @param {(error: unknown) => void} [fail]
 * @returns {void | Promise<void>}
 */
export function when(work, next, fail = rethrow) {
  let value;
  try {
    value = work();
  } catch (error) {
    return fail(error);
  }
  return value instanceof Promise ? value.then(next, fail) : next(value);
}

/**
 * Keys can come faster than a worker answers, so turns wait in line. With nobody ahead, a turn
 * starts at once. A turn must not wait for a later one.
 * @returns {<Result>(turn: () => Result | Promise<Result>) => Promise<Result>}
 */
export function createQueue() {
  /** @type {(() => void)[]} The first is under way. */
  const line = [];

  /** @type {<Value>(settle: (value: Value) => void) => (value: Value) => void} */
  const leaving = (settle) => (value) => {
    settle(value);
    line.shift();
    line[0]?.();
  };

  return (turn) =>
    new Promise((resolve, reject) => {
      line.push(() => when(turn, leaving(resolve), leaving(reject)));
      if (line.length === 1) line[0]();
    });
}
