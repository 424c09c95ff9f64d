/** @import { Solver } from "../../js/play/game.js" */
import { memoryLimitMb } from "./memory.js";
import { run } from "./pool.js";

/**
 * How a game asks the package from the page.
 * @type {Solver}
 */
export const solver = {
  replay: (grid, moves) => run("replay", { grid, moves }),
  path: (grid, { after, signal, onProgress }) =>
    run("path", { grid, after, memoryLimitMb: memoryLimitMb() }, signal, onProgress),
};
