// The commands. Each returns its exit code.

/** @import { Board, Progress, SearchOptions } from "../types.js" */
/** @import { Outcome } from "./output.js" */
/** @typedef {ReturnType<typeof import("./flags.js").readCommandLine>} CommandLine */
import { format, generate, path, solve } from "../index.js";
import { svg } from "../svg/index.js";
import { boardsIn } from "./boards.js";
import { fault, faultInText } from "./faults.js";
import { matchingFiles, nameOf, readText, STANDARD_INPUT } from "./files.js";
import { UsageError } from "./flags.js";
import { countMoves, errorText, printJson, resultText, withProgress } from "./output.js";

export const EXIT = { solved: 0, noSolution: 1, badInput: 2, gaveUp: 3 };

/** @param {Partial<Outcome>} outcome */
function exitCode({ error, moves }) {
  if (error) return "atLeast" in error ? EXIT.gaveUp : EXIT.badInput;
  return moves === -1 ? EXIT.noSolution : EXIT.solved;
}

/**
 * Prints what became of one board, and returns the exit code for it.
 * @type {(outcome: Partial<Outcome>, label: string, json: boolean, describe?: () => unknown) => number}
 */
function report(outcome, label, json, describe) {
  if (outcome.error) console.error(errorText(outcome.error, label));
  if (json) printJson(outcome);
  else if (!outcome.error) console.log(describe?.());
  return exitCode(outcome);
}

/** @type {(command: string, board: Board, options: SearchOptions, label: string) => Omit<Outcome, "file">} */
function search(command, board, options, label) {
  const describe = (/** @type {Progress} */ { atLeast, positions, best }) =>
    `At least ${countMoves(atLeast)}${best ? `, at most ${best.length}` : ""}; ` +
    `${positions.toLocaleString("en")} positions: ${label}`;
  return withProgress(describe, (onProgress) => {
    if (command === "solve") return { moves: solve(board, { ...options, onProgress }) };
    const moves = path(board, { ...options, onProgress });
    return { moves: moves?.length ?? -1, path: moves };
  });
}

/** @type {(file: string, legend?: Record<string, string>) => Promise<{ boards?: (() => Board)[], error?: Outcome["error"] }>} */
async function read(file, legend) {
  let text;
  try {
    text = await readText(file);
    const boards = boardsIn(text, legend);
    if (boards.length > 1) return { boards };
    // The fault of an only board is its file's.
    const board = boards[0]();
    return { boards: [() => board] };
  } catch (error) {
    return { error: text === undefined ? fault(error) : faultInText(error, text) };
  }
}

/** @param {CommandLine} commandLine */
export async function solveFiles({ command, files, rules, options: { json, legend, ...limits } }) {
  const sources = files.length > 0 ? files.flatMap(matchingFiles) : [STANDARD_INPUT];
  let worst = EXIT.solved;
  for (const source of sources) {
    const file = nameOf(source);
    const { boards = [], error } = await read(source, legend);
    if (error) worst = Math.max(worst, report({ file, error }, file, json));
    const isAlone = sources.length === 1 && boards.length === 1;
    for (const [index, readBoard] of boards.entries()) {
      const label = boards.length > 1 ? `${file}#${index + 1}` : file;
      try {
        const board = readBoard();
        const outcome = { file, index, ...search(command, board, { ...rules, ...limits }, label) };
        const describe = () => resultText(outcome, board, isAlone ? undefined : label);
        worst = Math.max(worst, report(outcome, label, json, describe));
      } catch (error) {
        worst = Math.max(worst, report({ file, index, error: fault(error) }, label, json));
      }
    }
  }
  return worst;
}

/** @param {CommandLine} commandLine */
export async function drawBoard({ files, rules, options }) {
  const { json, legend, noSolution, theme, ...limits } = options;
  const [source = STANDARD_INPUT, ...others] = files.flatMap(matchingFiles);
  if (others.length > 0) throw new UsageError("svg draws one board, so name one file.");
  const file = nameOf(source);
  const { boards = [], error } = await read(source, legend);
  if (error) return report({ file, error }, file, json);
  if (boards.length > 1) {
    const message = `It holds ${boards.length} boards, and svg draws one.`;
    return report({ file, error: { code: "several-boards", message } }, file, json);
  }
  try {
    const given = boards[0]();
    const board = { ...given, rules: { ...given.rules, ...rules } };
    // Drawn first, so that a board that is too large or a wrong theme waits for no search.
    const bare = svg(board, { theme });
    const found = noSolution ? {} : search("path", board, limits, file);
    const picture = found.path ? svg(board, { theme, moves: found.path }) : bare;
    if (found.moves === -1) console.error(resultText(found, board, file));
    return report({ file, index: 0, ...found, svg: picture }, file, json, () => picture);
  } catch (thrown) {
    return report({ file, index: 0, error: fault(thrown) }, file, json);
  }
}

/** @param {CommandLine} commandLine */
export async function generateBoard({ files, rules, options }) {
  const { json, seed, template: source, ...request } = options;
  if (files.length > 0) {
    throw new UsageError("generate reads no file but its --template. To save its board, use >.");
  }
  const { height, width, moves } = request;
  if (moves === undefined || (!source && [height, width].includes(undefined))) {
    throw new UsageError(
      "generate needs --height, --width and --moves, or --template and --moves.",
    );
  }
  const drawn = source && ["height", "width", "helpers", "style"].find((flag) => flag in request);
  if (drawn) throw new UsageError(`--template takes the place of --${drawn}.`);

  const chosen = seed ?? Math.random().toString(36).slice(2, 10);
  const describe = (/** @type {Progress} */ { atLeast, positions }) =>
    `${atLeast} of ${countMoves(moves)}; ${positions.toLocaleString("en")} boards tried`;
  try {
    const template = source && (await readText(source));
    const board = withProgress(describe, (onProgress) =>
      generate({ ...request, template, moves, rules, seed: chosen, onProgress }),
    );
    if (seed === undefined) console.error(`Made with --seed ${chosen}`);
    console.log(json ? JSON.stringify(board) : format(board).join("\n"));
    return EXIT.solved;
  } catch (thrown) {
    return report({ error: fault(thrown) }, source ? nameOf(source) : "ricochet-robot", json);
  }
}
