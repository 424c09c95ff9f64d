// What each screen adds to the store, to the words and to the workers.

import type { PuzzleState, PuzzleWords } from "./puzzle/parts.js";
import type { puzzleTasks } from "./puzzle/tasks.js";
import type { tableTasks } from "./table/tasks.js";

type ScreenTasks = typeof puzzleTasks & typeof tableTasks;

declare module "./app/types.js" {
  interface State extends PuzzleState {}
  interface Words extends PuzzleWords {}
  interface Tasks extends ScreenTasks {}
}
