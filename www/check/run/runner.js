// The page's side of running a script: one worker at a time, ended when it overstays.

/** @import { Attempt } from "../report/perform.js" */
/** @import { Job } from "./script-worker.js" */
import { CRASH, TIMEOUT } from "../report/steps.js";

/** The limits for a small board and for a large one. */
export const SECONDS = [1, 3];
// For a whole check, from the end of any download.
const TOTAL_MS = 9500;
// For the boards, however slowly Python starts.
const LEAST_MS = 5000;
// A run usually stops itself at its limit, and then knows its line.
const GRACE_MS = 400;

/** @typedef {{ isReady?: true, hasEnded?: true, isTooDeep?: boolean, isLate?: true, result?: [string, string?], ownCall?: string }} Reply */

/** @type {Worker | undefined} Kept for the next check, since Python takes seconds to start. */
let idlePython;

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
 * @param {{ signal: AbortSignal, endings: { exited: string, tooDeep: string }, onProgress: (share: number) => void }} options
 * @returns {Promise<Attempt | undefined>}
 */
export async function startRunner(solution, { signal, endings, onProgress }) {
  const folder = new URL("pyodide/", document.baseURI).href;
  /** @type {Job} */
  const job = { ...solution, folder, bytes: import.meta.env.PYODIDE_BYTES };
  /** @type {Worker | undefined} */
  let worker;
  let isBusy = false;
  // A time-out may have filled Python's memory, which never shrinks.
  let isWorthKeeping = solution.id === "python";

  function end() {
    worker?.terminate();
    worker = undefined;
  }

  /** @type {(message: unknown, options: { limit?: number, onProgress?: (share: number) => void }) => Promise<Reply>} */
  async function send(message, options) {
    worker ??= new Worker(new URL("./script-worker.js", import.meta.url), { type: "module" });
    isBusy = true;
    const reply = await ask(worker, message, { signal, ...options });
    isBusy = false;
    if (reply.hasEnded || reply.isLate) end();
    if (reply.result?.[0] === TIMEOUT) isWorthKeeping = false;
    return reply;
  }

  if (isWorthKeeping) [worker, idlePython] = [idlePython, undefined];
  signal.addEventListener("abort", () => {
    if (isWorthKeeping && !isBusy) idlePython = worker;
    else end();
  });
  let downloadedAt = performance.now();
  await send(job, {
    onProgress(share) {
      downloadedAt = performance.now();
      onProgress(share);
    },
  });
  if (!worker) return undefined;
  const deadline = Math.max(downloadedAt + TOTAL_MS, performance.now() + LEAST_MS);
  const timeLeft = () => deadline - performance.now();

  return async (trial) => {
    signal.throwIfAborted();
    if (!worker && timeLeft() > 0) await send(job, { limit: timeLeft() });
    if (!worker || timeLeft() <= 0) return undefined;
    const wanted = trial.seconds * 1000 + GRACE_MS;
    const limit = Math.min(wanted, timeLeft());
    const { result, isLate, isTooDeep, ownCall } = await send(trial, { limit });
    if (result) return result;
    if (!isLate) return [CRASH, `  ${isTooDeep ? endings.tooDeep : endings.exited}`];
    // A run that had less than its limit has not timed out.
    return limit === wanted ? [TIMEOUT, ownCall] : undefined;
  };
}
