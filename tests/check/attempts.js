// Attempts in Python that are easy to misread, each as edits of solutions/plain.py.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { editedText } from "./mutants.js";

export const RIGHT_PYTHON = readFileSync(new URL("solutions/plain.py", import.meta.url), "utf8");

const IF_NEW = "if not visited[nx][ny]:";
const [MARK, QUEUE] = ["visited[nx][ny] = True", "q.append((nx, ny, c + 1))"];

const UNUSUAL = `import io, sys
from dataclasses import dataclass
input = sys.stdin.buffer.readline
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
@dataclass
class Stop:
    before: "Stop" = None
print(Stop())
`;

const EDITS = {
  "blamed-on-the-start": [["0 <= n", "0 < n"]],
  "count-never-returned": [["return c", "break"]],
  "edge-stops-not-queued": [
    [IF_NEW, `if 0 <= nx + dx < n and 0 <= ny + dy < m and not visited[nx][ny]:`],
  ],
  "own-call-crashes": [
    ["* m for _ in range(n)", "* n for _ in range(m)"],
    ["return -1\n", '$&print(solution(["...D..R", ".D.G...", "....D.D", "D....D.", "..D...."]))\n'],
  ],
  "prints-its-answer": [
    ["return c", "return print(c)"],
    ["return -1", "print(-1)"],
  ],
  "queues-once-a-route": [
    ["[False]", "[n * m]"],
    ["[sy] = True", "[sy] = 0"],
    [IF_NEW, "if c + 1 <= visited[nx][ny]:"],
    [MARK, "visited[nx][ny] = c + 1"],
  ],
  "recurses-for-ever": [
    [
      "def solution(board):",
      "import sys\nsys.setrecursionlimit(10**6)\n$&\n    return solution(board)",
    ],
  ],
  "right-and-unusual": [["def solution", `${UNUSUAL}$&`]],
  "queues-passed-cells": [IF_NEW, MARK, QUEUE].map((line) => [line, "    $&"]),
};

export function attemptNamed(name) {
  const code = editedText(RIGHT_PYTHON, EDITS[name]);
  assert.ok(code, name);
  return code;
}
