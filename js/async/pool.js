// Shares the calls among a few workers, which start when they are needed.

/** @import { Message, Reply, Request } from "./worker.js" */
import { startThread } from "./thread.js";

/**
 * @typedef {object} Job
 * @property {Request} request
 * @property {((progress: unknown) => void) | undefined} onProgress
 * @property {(reply: Reply) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

/** @typedef {{ thread: ReturnType<typeof startThread>, job?: Job }} Member */

/** Enough that a quick call need not wait for a slow one. Each search may take a gigabyte. */
const MOST_WORKERS = 4;

/** @type {Set<Member>} */
const members = new Set();
/** @type {Set<Job>} */
const waiting = new Set();
/**
 * The calls that are not settled yet, by their signal.
 * @type {Map<AbortSignal, Set<Job>>}
 */
const bySignal = new Map();

/** @param {Member} member */
function dismiss(member) {
  member.job = undefined;
  member.thread.end();
  members.delete(member);
}

/**
 * A search never yields, so only the end of its worker stops it.
 * @type {(job: Job, reason: unknown) => void}
 */
function cancel(job, reason) {
  job.reject(reason);
  waiting.delete(job);
  for (const member of members) if (member.job === job) dismiss(member);
  // One signal may be about to cancel the waiting jobs too, which then need no workers.
  Promise.resolve().then(dispatch);
}

/** @type {(member: Member, message: Message) => void} */
function receive(member, { reports, reply }) {
  const { job } = member;
  if (!job) return;
  const { onProgress } = job;
  try {
    for (const progress of reports) if (member.job === job) onProgress?.(progress);
  } catch (thrown) {
    cancel(job, thrown);
  }
  if (!reply || member.job !== job) return;
  job.resolve(reply);
  member.job = undefined;
  if (reply.isSpent) dismiss(member);
  else member.thread.rest();
  dispatch();
}

function recruit() {
  /** @type {Member} */
  const member = {
    thread: startThread(
      (message) => receive(member, message),
      (error) => (member.job ? cancel(member.job, error) : dismiss(member)),
    ),
  };
  members.add(member);
  return member;
}

function dispatch() {
  for (const job of waiting) {
    const idle = [...members].find((member) => !member.job);
    if (!idle && members.size === MOST_WORKERS) return;
    waiting.delete(job);
    try {
      const member = idle ?? recruit();
      member.job = job;
      member.thread.send(job.request);
    } catch (error) {
      job.reject(error);
    }
  }
}

/** One listener serves every call, since Node warns of a signal that has more than ten. */
function cancelAborted() {
  for (const [{ aborted, reason }, jobs] of bySignal) {
    if (aborted) for (const job of jobs) cancel(job, reason);
  }
}

/** @type {(job: Job, signal: AbortSignal) => void} */
function heed(job, signal) {
  if (!bySignal.has(signal)) signal.addEventListener("abort", cancelAborted);
  bySignal.set(signal, (bySignal.get(signal) ?? new Set()).add(job));
}

/** @type {(job: Job, signal: AbortSignal) => void} */
function forget(job, signal) {
  const jobs = bySignal.get(signal);
  if (!jobs?.delete(job) || jobs.size > 0) return;
  bySignal.delete(signal);
  signal.removeEventListener("abort", cancelAborted);
}

/**
 * Runs a request as soon as a worker is free. It rejects with the signal's reason, with what
 * `onProgress` throws, or with the failure of the worker itself.
 * @param {Request} request
 * @param {Job["onProgress"]} onProgress
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<Reply>}
 */
export function submit(request, onProgress, signal) {
  /** @type {Job} */
  let job;
  return new Promise((resolve, reject) => {
    job = { request, onProgress, resolve, reject };
    if (signal?.aborted) return reject(signal.reason);
    if (signal) heed(job, signal);
    waiting.add(job);
    dispatch();
  }).finally(() => signal && forget(job, signal));
}
