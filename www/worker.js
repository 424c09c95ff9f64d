import { serve } from "./engine/serve.js";
import { puzzleTasks } from "./puzzle/tasks.js";
import { tableTasks } from "./table/tasks.js";

serve({ ...puzzleTasks, ...tableTasks });
