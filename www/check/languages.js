// The programming languages that have a checker.

/**
 * @typedef {object} Language
 * @property {string} name
 * @property {string} checker The checker's file name, which is also its template's.
 * @property {string} solution The file that the checker reads.
 * @property {string} signature The judge's.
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
    needs: "JDK 11+",
    command: "java Checker.java",
  },
  kotlin: {
    name: "Kotlin",
    checker: "Checker.kt",
    solution: "Solution.kt",
    signature: "class Solution { fun solution(board: Array<String>): Int }",
    needs: "kotlinc, Java",
    command: KOTLIN,
    windowsCommand: `cmd /c "${KOTLIN}"`,
  },
  python: {
    name: "Python",
    checker: "checker.py",
    solution: "solution.py",
    signature: "def solution(board)",
    needs: "Python 3.7+",
    command: "python3 checker.py",
    windowsCommand: "python checker.py",
  },
  cpp: {
    name: "C++",
    checker: "checker.cpp",
    solution: "solution.cpp",
    signature: "int solution(vector<string> board)",
    needs: "g++",
    command: `${CPP} && ./checker`,
    windowsCommand: `cmd /c "${CPP} && .\\checker"`,
  },
  csharp: {
    name: "C#",
    checker: "Checker.cs",
    solution: "Solution.cs",
    signature: "public class Solution { public int solution(string[] board) }",
    needs: ".NET SDK 10.0.401+",
    command: "dotnet run --file Checker.cs",
  },
  javascript: {
    name: "JavaScript",
    checker: "checker.cjs",
    solution: "solution.js",
    signature: "function solution(board)",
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

/** The language of a source file, by its name. @param {string} file */
export function languageOf(file) {
  const extension = file.slice(file.lastIndexOf(".")).toLowerCase();
  const id = Object.keys(LANGUAGES).find((key) => LANGUAGES[key].solution.endsWith(extension));
  return id ?? (/^\.(swift|go|c|rb|scala|rs)$/.test(extension) ? OTHER : undefined);
}
