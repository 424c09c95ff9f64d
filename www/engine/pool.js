// The package lives in workers alone, so the site ships it once and the page never waits for it.

/** @import { Progress } from "ricochet-robot" */
/** @import { Problem } from "./problem.js" */
/** @import { Tasks } from "../app/types.js" */

/**
 * @typedef {object} Job
 * @property {{ task: string, input: unknown }} request
 * @property {(result: any) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {(progress: Progress) => void} [onProgress]
 */

/** @typedef {{ worker: Worker, ready: boolean, job?: Job, since: number }} Member */

// The answer, a hint and a new puzzle can all be slow at once. That leaves one for quick work.
const MAX_WORKERS = 4;
// An unwanted job may finish within this time, because a new worker costs more than the wait.
const GRACE_MS = 250;
// A module's memory never shrinks, so a worker that has worked this long is replaced.
const HEAVY_MS = 1500;

/** @type {Set<Member>} */
const members = new Set();
/** @type {Job[]} */
let queue = [];

/** @param {Member} member */
function dismiss(member) {
  member.worker.terminate();
  members.delete(member);
}

/** @type {(member: Member, message: string) => void} */
function fail(member, message) {
  dismiss(member);
  const lost = member.job ? [member.job] : queue.splice(0);
  for (const job of lost) job.reject({ name: "WorkerError", message });
  dispatch();
}

/** @type {(member: Member, reply: any) => void} */
function receive(member, reply) {
  const { job } = member;
  if ("progress" in reply) return job?.onProgress?.(reply.progress);
  if ("problem" in reply && !job) return fail(member, reply.problem.message);
  if ("problem" in reply) job?.reject(reply.problem);
  else job?.resolve(reply.result);
  if (job && performance.now() - member.since > HEAVY_MS) dismiss(member);
  member.ready = true;
  member.job = undefined;
  dispatch();
}

function recruit() {
  const worker = new Worker(new URL("../worker.js", import.meta.url), { type: "module" });
  /** @type {Member} */
  const member = { worker, ready: false, since: 0 };
  worker.onmessage = ({ data }) => receive(member, data);
  worker.onerror = (event) => fail(member, event.message ?? "The worker did not load.");
  members.add(member);
}

function dispatch() {
  for (const member of members) {
    if (!member.ready || member.job) continue;
    member.job = queue.shift();
    member.since = performance.now();
    if (member.job) member.worker.postMessage(member.job.request);
  }
  const starting = [...members].some((member) => !member.ready);
  if (queue.length > 0 && !starting && members.size < MAX_WORKERS) recruit();
}

/** @param {Job} job */
function abandon(job) {
  queue = queue.filter((other) => other !== job);
  job.onProgress = undefined;
  setTimeout(() => {
    for (const member of members) if (member.job === job) dismiss(member);
    dispatch();
  }, GRACE_MS);
}

/**
 * Runs a task in a worker. Rejects with a `Problem`, or as soon as the signal aborts.
 * @template {keyof Tasks} Name
 * @param {Name} task
 * @param {Parameters<Tasks[Name]>[0]} input
 * @param {AbortSignal} [signal]
 * @param {(progress: Progress) => void} [onProgress]
 * @returns {Promise<Awaited<ReturnType<Tasks[Name]>>>}
 */
export function run(task, input, signal, onProgress) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const job = { request: { task, input }, resolve, reject, onProgress };
    signal?.addEventListener("abort", () => {
      reject(signal.reason);
      abandon(job);
    });
    queue.push(job);
    dispatch();
  });
}

/** @type {(error: unknown) => Problem} */
export const asProblem = (error) => /** @type {Problem} */ (error);

/**
 * Such an error says nothing about the input, which may work on another try.
 * @param {unknown} error
 */
export const isWorkerError = (error) => asProblem(error).name === "WorkerError";
