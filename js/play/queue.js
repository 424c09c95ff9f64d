/**
 * Goes on with a value at once, or with a promise's when it comes.
 * @template Value, Result
 * @param {Value | Promise<Value>} value
 * @param {(value: Value) => Result} next
 */
export const when = (value, next) => (value instanceof Promise ? value.then(next) : next(value));

/**
 * Keys can come faster than a worker answers, so turns wait in line. With nobody ahead, a turn
 * starts at once. A turn must not wait for a later one.
 * @returns {<Result>(turn: () => Result | Promise<Result>) => Promise<Result>}
 */
export function createQueue() {
  /** @type {(() => void)[]} The first is under way. */
  const line = [];

  function leave() {
    line.shift();
    line[0]?.();
  }

  return (turn) =>
    new Promise((resolve, reject) => {
      line.push(() => {
        try {
          const result = turn();
          resolve(result);
          if (result instanceof Promise) return void result.then(leave, leave);
        } catch (error) {
          reject(error);
        }
        leave();
      });
      if (line.length === 1) line[0]();
    });
}
