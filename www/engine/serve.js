// Answers each request with progress messages, then one result or one problem.

/** @import { Progress } from "ricochet-robot" */
import { fieldsOf } from "./problem.js";
import { tasks } from "./tasks.js";

/** @param {() => unknown} work */
async function reply(work) {
  try {
    postMessage({ result: await work() });
  } catch (error) {
    postMessage({ problem: fieldsOf(error) });
  }
}

// One robot on a large board can pass thousands of depths in this time.
const PROGRESS_INTERVAL_MS = 100;
let lastReport = 0;
/** @type {number | undefined} */
let lastBest;

/** @param {Progress} progress */
function report(progress) {
  const isBetter = progress.best?.length !== lastBest;
  if (!isBetter && performance.now() - lastReport < PROGRESS_INTERVAL_MS) return;
  lastBest = progress.best?.length;
  lastReport = performance.now();
  postMessage({ progress });
}

/** @param {Record<string, (input: any, onProgress: typeof report) => unknown>} screenTasks */
export function serve(screenTasks) {
  /** @type {typeof screenTasks} */
  const all = { ...tasks, ...screenTasks };
  addEventListener("message", ({ data }) => {
    [lastReport, lastBest] = [performance.now(), undefined];
    reply(() => all[data.task](data.input, report));
  });
  // The first reply is unasked: it tells the pool whether this browser can run the module.
  reply(() => tasks.solve(["RG"]));
}
