// Answers each request with progress messages, then one result or one problem.

/** @import { Progress } from "ricochet-robot" */
import { tasks } from "./tasks.js";

/** @param {() => unknown} work */
async function reply(work) {
  try {
    postMessage({ result: await work() });
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    postMessage({ problem: { ...Object(error), name, message } });
  }
}

// One robot on a large board can pass thousands of depths in this time.
const PROGRESS_INTERVAL_MS = 100;
let lastReport = 0;

/** @param {Progress} progress */
function report(progress) {
  if (performance.now() - lastReport < PROGRESS_INTERVAL_MS) return;
  lastReport = performance.now();
  postMessage({ progress });
}

addEventListener("message", ({ data }) => {
  const task = tasks[/** @type {keyof typeof tasks} */ (data.task)];
  lastReport = performance.now();
  reply(() => task(data.input, report));
});

// The first reply is unasked: it tells the pool whether this browser can run the module.
reply(() => tasks.solve(["RG"]));
