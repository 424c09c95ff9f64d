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

/** @param {Progress} progress */
const report = (progress) => postMessage({ progress });

addEventListener("message", ({ data }) => {
  const task = tasks[/** @type {keyof typeof tasks} */ (data.task)];
  reply(() => task(data.input, report));
});

// The first reply is unasked: it tells the pool whether this browser can run the module.
reply(() => tasks.solve(["RG"]));
