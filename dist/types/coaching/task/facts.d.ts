import type { Task } from "./input.js";
import type { TaskReflection } from "./result.js";
/** Only what the task's record shows. Nothing here guesses at why. */
export declare function reflectOnFacts(task: Task): TaskReflection;
