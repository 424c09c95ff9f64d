// What the screens share. A screen adds its own members, as ../screens.d.ts lists.

import type { tasks } from "../engine/tasks.js";
import type { en } from "../words/en.js";
import type { AppState } from "./state.js";

type SharedWords = typeof en;
type SharedTasks = typeof tasks;

export interface State extends AppState {}
export interface Words extends SharedWords {}
export interface Tasks extends SharedTasks {}
