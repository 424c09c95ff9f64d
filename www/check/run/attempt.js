/**
 * @typedef {object} Host What differs between the page and Node.
 * @property {(body: string, parameters: string[], name: string) => Function} compile
 * @property {(source: string, name: string) => unknown} parse Throws a file's syntax error, and runs nothing.
 * @property {(name: string) => unknown} require
 * @property {(line: string) => void} onOwnCall Hears of a call that the file makes as it loads.
 */

class OutOfTime extends Error {}

/** @type {(source: string, name: string, line: number) => string} */
export function quoteLine(source, name, line) {
  const text = source.split("\n")[line - 1];
  return text === undefined ? "" : `  ${name}:${line}: ${text.trim()}`;
}

/** @param {string} source */
const asScript = (source) => source.replace(/^\ufeff?#!.*|^export (default |\{.*)?/gm, "");

/**
 * The file as a function's body, on the same lines. It hands its `solution` over as soon as that
 * exists, and from then on its own calls of that name go through `$file.call`. Its loops
 * call `$file.tick`, which ends a run at its time limit and so shows the line.
 * @param {string} source
 */
function handingOver(source) {
  const strict = /^["']use strict["']/m.test(source) ? '"use strict";' : "";
  const hand =
    "try { if (solution !== $file.call) { $file.found = solution; solution = $file.call; } } catch {}";
  const body = asScript(source)
    .replace(/^(const|let|var) +solution *=/gm, "$$file.found =")
    .replace(/\bwhile *\(|\bfor *\([^;(){}\n]*; *(?=[^; ])/g, "$& $$file.tick(),");
  return `return function () { ${strict} ${hand} ${body}\n;${hand} };`;
}

/**
 * Returns the function that runs a learner's file on a board, with new globals each time.
 * @type {(source: string, name: string, host: Host) => (way: string, rows: string[], seconds: number) => [string, string?]}
 */
export function loadSolution(source, name, host) {
  const parameters = ["$file", "solution", "console", "require", "module", "exports"];
  /** @type {(error: unknown) => string[]} The file's lines in a stack, the innermost first. */
  const linesOf = (error) =>
    String(Object(error).stack)
      .split(`${name}:`)
      .slice(1)
      .map((place) => quoteLine(source, name, Number.parseInt(place, 10)));
  const joined = (/** @type {string[]} */ ...lines) =>
    [...new Set(lines)].filter(Boolean).join("\n");

  /** @param {unknown} error */
  function describe(error, ownCall = "") {
    // Safari leaves evaluated code out of a stack, and gives its line with no address.
    const { line = 0, sourceURL } = Object(error);
    const place = linesOf(error)[0] ?? quoteLine(source, name, sourceURL ? 0 : line);
    return joined(`  ${String(error).split("\n")[0].slice(0, 200)}`, ownCall, place);
  }

  const isMissingModule = (/** @type {any} */ error) => error?.code === "MODULE_NOT_FOUND";

  /** @type {Function} */
  let open;
  try {
    open = host.compile(handingOver(source), parameters, name);
  } catch (error) {
    let fault = error;
    try {
      // By itself, or a brace too many or too few is blamed on the function around it.
      host.parse(asScript(source), name);
    } catch (own) {
      if (own instanceof SyntaxError) fault = own;
    }
    return () => ["U", describe(fault)];
  }

  return (way, rows, seconds) => {
    const deadline = Date.now() + seconds * 1000;
    let [printed, ownCall, isLoading, ticks] = ["", "", true, 0];
    const print = (/** @type {unknown[]} */ ...values) => {
      printed = typeof values.at(-1) === "object" ? "" : String(values.at(-1));
    };
    const file = {
      /** @type {any} */
      found: undefined,
      tick() {
        if (++ticks % 16 === 0 && Date.now() > deadline) throw new OutOfTime();
      },
      /** @param {unknown[]} args */
      call(...args) {
        if (isLoading && way !== "whole") return 0;
        if (!isLoading || ownCall) return file.found(...args);
        ownCall = linesOf(new Error()).at(-1) ?? "";
        host.onOwnCall(ownCall);
        const answer = file.found(...args);
        ownCall = "";
        return answer;
      },
    };
    const globals = new Set(Object.keys(globalThis));
    try {
      try {
        const exports = {};
        open(
          file,
          file.call,
          new Proxy({}, { get: () => print }),
          host.require,
          { exports },
          exports,
        )();
      } catch (error) {
        if (way === "whole" || isMissingModule(error) || error instanceof OutOfTime) throw error;
      }
      if (rows.length === 0) return ["0"];
      if (typeof file.found !== "function") return ["M"];
      [printed, isLoading] = ["", false];
      const answer = file.found([...rows]);
      if (way === "print") return [/-?\d+(?=\s*$)/.exec(printed.slice(-80))?.[0] ?? "N"];
      if (Number.isSafeInteger(answer)) return [String(answer)];
      const isPlain = typeof answer !== "string" && typeof answer !== "object";
      return ["N", (isPlain ? String(answer) : JSON.stringify(answer)).slice(0, 40)];
    } catch (error) {
      if (isMissingModule(error)) return ["I", String(error).split("'")[1]];
      if (error instanceof OutOfTime) return ["T", joined(ownCall, linesOf(error)[0])];
      return ["E", describe(error, ownCall)];
    } finally {
      // Assigning to an undeclared name makes a real global.
      for (const key of Object.keys(globalThis)) {
        if (!globals.has(key)) Reflect.deleteProperty(globalThis, key);
      }
    }
  };
}
