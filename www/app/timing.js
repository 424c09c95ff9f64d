/**
 * Runs `action` later, unless the signal aborts or the returned function is called.
 * @type {(delay: number, signal: AbortSignal, action: () => void) => () => void}
 */
export function after(delay, signal, action) {
  const timer = setTimeout(action, delay);
  const cancel = () => clearTimeout(timer);
  signal.addEventListener("abort", cancel);
  return cancel;
}

/**
 * Returns a function that runs `action` at once, or as soon as the interval allows.
 * @type {(interval: number, action: () => void) => () => void}
 */
export function throttled(interval, action) {
  let [resting, wanted] = [false, false];
  return function call() {
    wanted = resting;
    if (resting) return;
    resting = true;
    setTimeout(() => {
      resting = false;
      if (wanted) call();
    }, interval);
    action();
  };
}
