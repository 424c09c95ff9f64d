// The page's side of running a script: one worker at a time, ended when it overstays.

/** @import { Attempt } from "../report/perform.js" */
/** @import { Job } from "./script-worker.js" */
import { CRASH, TIMEOUT } from "../report/steps.js";

/** The limits for a small board and for a large one. */
export const SECONDS = [1, 3];
// For all the boards. With the start of Python, a check stays within 10 s.
export const TOTAL_SECONDS = 7;
// A run usually stops itself at its limit, and then knows its line.
const GRACE_MS = 400;

/** @typedef {{ isReady?: true, hasEnded?: true, isLate?: true, result?: [string, string?], ownCall?: string }} Reply */

/**
 * Sends a message, and waits for the reply that ends the task.
 * @param {Worker} worker
 * @param {unknown} message
 * @param {{ signal: AbortSignal, limit?: number, onProgress?: (share: number) => void }} options
 * @returns {Promise<Reply>}
 */
function ask(worker, message, { signal, limit, onProgress }) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    let ownCall = "";
    /** @param {Reply} reply */
    const settle = (reply) => {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
      resolve(reply);
    };
    const abort = () => reject(signal.reason);
    const timer =
      limit === undefined ? undefined : setTimeout(() => settle({ isLate: true, ownCall }), limit);
    signal.addEventListener("abort", abort);
    worker.onerror = () => settle({ hasEnded: true });
    worker.onmessage = ({ data }) => {
      if ("progress" in data) onProgress?.(data.progress);
      else if ("ownCall" in data) ownCall = data.ownCall;
      else settle(data);
    };
    worker.postMessage(message);
  });
}

/**
 * Starts a solution, which lives until the signal aborts. Returns nothing if it cannot start.
 * @param {Pick<Job, "id" | "source" | "name">} solution
 * @param {{ signal: AbortSignal, exited: string, onProgress: (share: number) => void }} options
 * @returns {Promise<Attempt | undefined>}
 */
export async function startRunner(solution, { signal, exited, onProgress }) {
  const folder = new URL("pyodide/", document.baseURI).href;
  /** @type {Job} */
  const job = { ...solution, folder, bytes: import.meta.env.PYODIDE_BYTES };
  /** @type {Worker | undefined} */
  let worker;

  function end() {
    worker?.terminate();
    worker = undefined;
  }

  /** @param {{ limit?: number, onProgress?: (share: number) => void }} options */
  async function start(options) {
    worker = new Worker(new URL("./script-worker.js", import.meta.url), { type: "module" });
    const { isReady } = await ask(worker, job, { signal, ...options });
    if (!isReady) end();
  }

  signal.addEventListener("abort", end);
  await start({ onProgress });
  if (!worker) return undefined;
  const deadline = performance.now() + TOTAL_SECONDS * 1000;
  const timeLeft = () => deadline - performance.now();

  return async (trial) => {
    if (!worker && timeLeft() > 0) await start({ limit: timeLeft() });
    if (!worker || timeLeft() <= 0) return undefined;
    const wanted = trial.seconds * 1000 + GRACE_MS;
    const limit = Math.min(wanted, timeLeft());
    const { result, isLate, ownCall } = await ask(worker, trial, { signal, limit });
    if (result) return result;
    end();
    if (!isLate) return [CRASH, `  ${exited}`];
    // A run that had less than its limit has not timed out.
    return limit === wanted ? [TIMEOUT, ownCall] : undefined;
  };
}
