// Starts Pyodide in the worker, from the site's own copy.

/** @import { Job, Solve } from "./script-worker.js" */
import attempt from "./attempt.py?raw";

const INTERRUPT = 2;
// Under a limit of a million, recursion that never ends would use up the time before it crashed.
const CAP_RECURSION = `
set_limit = sys.setrecursionlimit
sys.setrecursionlimit = lambda limit: set_limit(min(limit, most_calls))
`;

/** @param {string[]} rows */
const mostCallsOn = (rows) => 10_000 + 4 * rows.join("").length;

/** Counts what Pyodide fetches, since it tells of no progress. @param {(bytes: number) => void} onBytes */
function countDownloads(onBytes) {
  const fetchFile = fetch;
  let total = 0;
  self.fetch = async (...request) => {
    const response = await fetchFile(...request);
    const counter = new TransformStream({
      transform(chunk, stream) {
        total += chunk.length;
        onBytes(total);
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter), response);
  };
}

/** @type {(job: Job, onProgress: (share: number) => void) => Promise<(job: Job) => Solve>} */
export async function startPython({ folder, bytes }, onProgress) {
  countDownloads((count) => onProgress(count / bytes));
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(/* @vite-ignore */ `${folder}pyodide.mjs`);
  const python = await loadPyodide({ indexURL: folder, jsglobals: {} });
  const Solution = python.runPython(`${attempt}${CAP_RECURSION}Solution`);

  // Python looks at this as it runs. A getter needs no memory shared with the page, and stops a
  // loop with its line, which ending the worker would not.
  let deadline = Infinity;
  const clock = {
    get 0() {
      const now = Date.now();
      if (now < deadline) return 0;
      // Time to say where it was.
      deadline = now + 200;
      return INTERRUPT;
    },
    set 0(_) {},
  };
  python.setInterruptBuffer(/** @type {any} */ (clock));

  return ({ source, name }) => {
    const solution = Solution(source, name);
    return (way, rows, seconds) => {
      const board = python.toPy(rows);
      python.globals.set("most_calls", mostCallsOn(rows));
      deadline = Date.now() + seconds * 1000;
      const result = solution.attempt(way, board);
      deadline = Infinity;
      const [outcome, details] = result;
      for (const proxy of [board, result]) proxy.destroy();
      return [outcome, details];
    };
  };
}
