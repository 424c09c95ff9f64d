// The programming languages that have a checker.

/**
 * @typedef {object} Language
 * @property {string} name
 * @property {string} checker The checker's file name, which is also its template's.
 * @property {string} solution The file that the checker reads.
 * @property {string} signature The judge's.
 * @property {string} [runner] For a script, the file of run/ that runs it, in the page too.
 * @property {string} [probe] For the others, the template of what is added in the judge's editor.
 * @property {RegExp} telltale Finds its `solution`, and no other language's.
 * @property {string} needs
 * @property {string} command
 * @property {string} [windowsCommand] Works in both cmd and PowerShell 5, which has no `&&`.
 */

const KOTLIN =
  "kotlinc Checker.kt Solution.kt -include-runtime -d checker.jar && java -cp checker.jar checker.CheckerKt";
const CPP = "g++ -std=c++17 -O2 checker.cpp -o checker";

/** @type {Record<string, Language>} */
export const LANGUAGES = {
  java: {
    name: "Java",
    checker: "Checker.java",
    solution: "Solution.java",
    signature: "class Solution { public int solution(String[] board) }",
    probe: "Probe.java",
    telltale: /\bsolution\s*\(\s*(final\s+)?String\b/,
    needs: "JDK 11+",
    command: "java Checker.java",
  },
  kotlin: {
    name: "Kotlin",
    checker: "Checker.kt",
    solution: "Solution.kt",
    signature: "class Solution { fun solution(board: Array<String>): Int }",
    probe: "Probe.kt",
    telltale: /\bfun\s+solution\b/,
    needs: "kotlinc, Java",
    command: KOTLIN,
    windowsCommand: `cmd /c "${KOTLIN}"`,
  },
  python: {
    name: "Python",
    checker: "checker.py",
    solution: "solution.py",
    signature: "def solution(board)",
    runner: "attempt.py",
    telltale: /\bdef\s+solution\b/,
    needs: "Python 3.7+",
    command: "python3 checker.py",
    windowsCommand: "python checker.py",
  },
  cpp: {
    name: "C++",
    checker: "checker.cpp",
    solution: "solution.cpp",
    signature: "int solution(vector<string> board)",
    probe: "probe.cpp",
    telltale: /\bsolution\s*\(\s*(const\s+)?(std::)?vector\b/,
    needs: "g++",
    command: `${CPP} && ./checker`,
    windowsCommand: `cmd /c "${CPP} && .\\checker"`,
  },
  csharp: {
    name: "C#",
    checker: "Checker.cs",
    solution: "Solution.cs",
    signature: "public class Solution { public int solution(string[] board) }",
    probe: "Probe.cs",
    telltale: /\bsolution\s*\(\s*string\s*\[/,
    needs: ".NET SDK 10.0.401+",
    command: "dotnet run --file Checker.cs",
  },
  javascript: {
    name: "JavaScript",
    checker: "checker.cjs",
    solution: "solution.js",
    signature: "function solution(board)",
    runner: "attempt.js",
    telltale: /\b(function\s+solution\b|(const|let|var)\s+solution\s*=\s*(function|\(|\w+\s*=>))/,
    needs: "Node.js 16+",
    command: "node checker.cjs",
  },
};

/** @param {Language} language @param {boolean} isWindows */
export function commandFor({ command, windowsCommand = command }, isWindows) {
  return isWindows ? windowsCommand : command;
}

/** Stands for every language that has no checker. */
export const OTHER = "other";

/** @param {string} code */
export const languageOf = (code) =>
  Object.keys(LANGUAGES).find((id) => LANGUAGES[id].telltale.test(code)) ??
  (/\bfunc\s+solution\b/.test(code) ? OTHER : undefined);
