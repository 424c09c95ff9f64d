#!/usr/bin/env node
// The `ricochet-robot` command. docs/command.md describes it.

import { createRequire } from "node:module";
import { EXIT, generateBoard, solveFiles } from "./commands.js";
import { aboutFlag, HELP, readCommandLine, UsageError } from "./flags.js";

/** @param {string[]} args */
function run(args) {
  const commandLine = readCommandLine(args);
  switch (commandLine.command) {
    case "help":
      return console.log(HELP);
    case "version":
      // The path is relative to dist/.
      return console.log(createRequire(import.meta.url)("../package.json").version);
    case "generate":
      return generateBoard(commandLine);
    default:
      return solveFiles(commandLine);
  }
}

try {
  process.exitCode = (await run(process.argv.slice(2))) ?? EXIT.solved;
} catch (error) {
  // The package refuses an option's value with a RangeError.
  if (error instanceof UsageError || error instanceof RangeError) {
    console.error(`ricochet-robot: ${aboutFlag(error.message)}\nSee ricochet-robot --help.`);
  } else {
    console.error(error);
  }
  // Also after a crash, for which Node's own code would mean "no solution".
  process.exitCode = EXIT.badInput;
}
