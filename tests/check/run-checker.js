// Runs a checker as a visitor would: in a folder of its own, with the panel's command.

import assert from "node:assert/strict";
import { exec, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { commandFor, LANGUAGES } from "../../www/check/languages.js";

const isWindows = process.platform === "win32";
// Short runs are quicker without the optimising compiler.
const QUICK_JAVA = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
const QUIET_DOTNET = {
  DOTNET_NOLOGO: "1",
  DOTNET_CLI_TELEMETRY_OPTOUT: "1",
  DOTNET_GENERATE_ASPNET_CERTIFICATE: "false",
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
  // The compiler would otherwise stay in memory after the tests.
  UseSharedCompilation: "false",
};
const SETTINGS = {
  PYTHONUTF8: "1",
  JAVA_OPTS: "-Xmx512m",
  JAVA_TOOL_OPTIONS: QUICK_JAVA,
  ...QUIET_DOTNET,
};
const FIND = isWindows ? "where" : "command -v";
const PROBES = {
  java: "javac -version",
  kotlin: `${FIND} kotlinc`,
  python: `${isWindows ? "python" : "python3"} --version`,
  cpp: "g++ --version",
  csharp: `${FIND} dotnet`,
  javascript: "node --version",
};

/** Why a language's tests are skipped, or false. CI skips nothing, so there they fail. */
export function skipReason(id) {
  if (process.env.CI === "true" || spawnSync(PROBES[id], { shell: true }).status === 0)
    return false;
  return `needs ${LANGUAGES[id].needs}: \`. tools/compilers.sh\` installs it`;
}

export const commandOf = (id) => commandFor(LANGUAGES[id], isWindows);

function fill(cwd, files) {
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(cwd, name), contents);
  return {
    remove: () => rmSync(cwd, { recursive: true }),
    run: (command, variables = {}) =>
      new Promise((resolve) => {
        const env = { ...process.env, ...SETTINGS, ...variables };
        exec(command, { cwd, env }, (error, stdout, stderr) => {
          resolve({
            status: error ? error.code : 0,
            output: stdout.replaceAll("\r", ""),
            errors: stderr,
          });
        });
      }),
  };
}

/** A temporary folder that holds `files`. Its name has a space, as many users' do. */
export const folderWith = (files) => fill(mkdtempSync(join(tmpdir(), "my solution ")), files);

/** A folder in which `command` has built `files`. It is kept until they change, since compilers are slow. */
export async function builtFolder(name, files, command) {
  const cwd = fileURLToPath(new URL(`../../target/built solutions/${name}`, import.meta.url));
  const key = createHash("sha256")
    .update(JSON.stringify([files, command]))
    .digest("hex");
  if (existsSync(join(cwd, key))) return fill(cwd, {});
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd, { recursive: true });
  const folder = fill(cwd, files);
  const { status, output, errors } = await folder.run(command);
  assert.equal(status, 0, output + errors);
  return fill(cwd, { [key]: "" });
}
