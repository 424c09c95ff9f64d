// The three commands. Each returns its exit code.

/** @import { Board, Progress, SearchOptions } from "../types.js" */
/** @import { Outcome } from "./output.js" */
/** @typedef {ReturnType<typeof import("./flags.js").readCommandLine>} CommandLine */
import { BoardError, format, generate, path, SearchLimitError, solve } from "../index.js";
import { UsageError } from "./flags.js";
import { boardsIn, lineAndColumn, matchingFiles, readText, STANDARD_INPUT } from "./input.js";
import { countMoves, errorText, resultText, withProgress } from "./output.js";

export const EXIT = { solved: 0, noSolution: 1, badInput: 2, gaveUp: 3 };

/**
 * An error of one file or board, as plain data. Any other is thrown on, and ends the command.
 * @param {any} error
 * @returns {Outcome["error"] & {}}
 */
function fault(error) {
  const { name: _, ...fields } = error;
  const isLocal = error instanceof BoardError || error instanceof SearchLimitError;
  if (!isLocal && error.code !== "unreadable") throw error;
  return { ...fields, message: error.message };
}

/** @param {Partial<Outcome>} outcome */
function exitCode({ error, moves }) {
  if (error) return "atLeast" in error ? EXIT.gaveUp : EXIT.badInput;
  return moves === -1 ? EXIT.noSolution : EXIT.solved;
}

/** @type {(command: string, board: Board, options: SearchOptions, label: string) => Omit<Outcome, "file">} */
function search(command, board, options, label) {
  const describe = (/** @type {Progress} */ { atLeast, positions, best }) =>
    `At least ${countMoves(atLeast)}${best ? `, at most ${best.length}` : ""}; ` +
    `${positions.toLocaleString("en")} positions: ${label}`;
  try {
    return withProgress(describe, (onProgress) => {
      if (command === "solve") return { moves: solve(board, { ...options, onProgress }) };
      const moves = path(board, { ...options, onProgress });
      return { moves: moves?.length ?? -1, path: moves };
    });
  } catch (error) {
    return { error: fault(error) };
  }
}

/** @type {(file: string, legend: Record<string, string>) => Promise<{ boards?: Board[], error?: Outcome["error"] }>} */
async function read(file, legend) {
  let text;
  try {
    text = await readText(file);
    return { boards: boardsIn(text, { legend }) };
  } catch (/** @type {any} */ error) {
    return {
      error: { ...fault(error), ...(text !== undefined && lineAndColumn(text, error.offset)) },
    };
  }
}

/** @param {CommandLine} commandLine */
export async function solveFiles({ command, files, rules, options: { json, legend, ...limits } }) {
  const sources = files.length > 0 ? files.flatMap(matchingFiles) : [STANDARD_INPUT];
  let worst = EXIT.solved;
  /** @type {(outcome: Outcome, label: string, describe?: () => string) => void} */
  const report = (outcome, label, describe) => {
    worst = Math.max(worst, exitCode(outcome));
    if (outcome.error) console.error(errorText(outcome.error, label));
    if (json) console.log(JSON.stringify(outcome));
    else if (!outcome.error) console.log(describe?.());
  };

  for (const source of sources) {
    const file = source === STANDARD_INPUT ? "<stdin>" : source;
    const { boards = [], error } = await read(source, legend);
    if (error) report({ file, error }, file);
    const isAlone = sources.length === 1 && boards.length === 1;
    boards.forEach((board, index) => {
      const label = boards.length > 1 ? `${file}#${index + 1}` : file;
      const outcome = { file, index, ...search(command, board, { ...rules, ...limits }, label) };
      report(outcome, label, () => resultText(outcome, board, isAlone ? undefined : label));
    });
  }
  return worst;
}

/** @param {CommandLine} commandLine */
export function generateBoard({ files, rules, options: { json, seed, ...options } }) {
  if (files.length > 0) throw new UsageError("generate reads no file. To save its board, use >.");
  const { height, width, moves } = options;
  if ([height, width, moves].includes(undefined)) {
    throw new UsageError("generate needs --height, --width and --moves.");
  }
  const request = { ...options, height, width, moves, rules };
  const chosen = seed ?? Math.random().toString(36).slice(2, 10);
  const describe = (/** @type {Progress} */ { atLeast, positions }) =>
    `${atLeast} of ${countMoves(moves)}; ${positions.toLocaleString("en")} boards tried`;
  try {
    const board = withProgress(describe, (onProgress) =>
      generate({ ...request, seed: chosen, onProgress }),
    );
    if (seed === undefined) console.error(`Made with --seed ${chosen}`);
    console.log(json ? JSON.stringify(board) : format(board).join("\n"));
    return EXIT.solved;
  } catch (thrown) {
    const error = fault(thrown);
    console.error(errorText(error, "ricochet-robot"));
    if (json) console.log(JSON.stringify({ error }));
    return exitCode({ error });
  }
}
