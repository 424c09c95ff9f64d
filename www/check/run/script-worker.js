// Runs a learner's Python or JavaScript. A message brings either code, or a trial of the last code.

/** @import { Result } from "../report/steps.js" */
import { loadSolution } from "./attempt.js";
import { startPython } from "./python.js";

/**
 * @typedef {{ id: string, source: string, name: string, folder: string, bytes: number }} Job
 * @typedef {(way: string, rows: string[], seconds: number) => Result} Solve
 */

// A worker has no policy of its own on a static host, so what reaches out of it is taken away.
const WAYS_OUT = [
  "fetch",
  "XMLHttpRequest",
  "WebSocket",
  "WebSocketStream",
  "WebTransport",
  "EventSource",
  "FontFace",
  "importScripts",
  "Worker",
  "BroadcastChannel",
  "Notification",
  "indexedDB",
  "caches",
  "navigator",
  "webkitRequestFileSystem",
  "webkitRequestFileSystemSync",
  "postMessage",
  "close",
];

const send = postMessage.bind(self);

function shutIn() {
  for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of WAYS_OUT) Reflect.deleteProperty(scope, name);
  }
}

/** Some browsers give the line of a syntax error only when it is reported. @param {unknown} error */
function reportedLine(error) {
  let line = 0;
  const note = (/** @type {ErrorEvent} */ event) => {
    event.preventDefault();
    line = event.lineno;
  };
  addEventListener("error", note, { once: true });
  reportError(error);
  return line;
}

/** @type {(code: string, name: string) => any} */
function evaluate(code, name) {
  try {
    // biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's job
    return globalThis.eval(`${code}\n//# sourceURL=${name}`);
  } catch (error) {
    throw Object.assign(Object(error), { stack: `${name}:${reportedLine(error)}` });
  }
}

/** The judge runs Node, which has a `process` to print with, and leaves the name `location` free. */
function resembleNode() {
  const stream = { write: () => true };
  Object.assign(self, { process: { stdout: stream, stderr: stream } });
  Object.defineProperty(self, "location", { value: undefined, writable: true });
}

/** @type {(job: Job) => Solve} */
function loadScript({ source, name }) {
  resembleNode();
  return loadSolution(source, name, {
    compile: (body, parameters) => evaluate(`(function (${parameters}) { ${body} })`, name),
    parse: (source) => evaluate(`throw 0; ${source}`, name),
    require(module) {
      throw Object.assign(new Error(`Cannot find module '${module}'`), {
        code: "MODULE_NOT_FOUND",
      });
    },
    onOwnCall: (ownCall) => send({ ownCall }),
  });
}

/** @type {((job: Job) => Solve) | undefined} */
let load;
/** @type {Solve} */
let solve;

/** @param {Job} job */
async function open(job) {
  load ??=
    job.id === "python" ? await startPython(job, (progress) => send({ progress })) : loadScript;
  shutIn();
  solve = load(job);
  return { isReady: true };
}

addEventListener("message", async ({ data }) => {
  try {
    send(
      data.rows
        ? { result: solve(data.way ?? "board", data.rows, data.seconds) }
        : await open(data),
    );
  } catch (error) {
    // Python does not survive the end of the browser's stack, which comes long before its own.
    send({ hasEnded: true, isTooDeep: /call stack|recursion/.test(String(error)) });
  }
});

// What the learner's timers and promises throw is not a board's outcome.
for (const type of ["error", "unhandledrejection"]) {
  addEventListener(type, (event) => event.preventDefault());
}
