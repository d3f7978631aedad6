import type { Task } from "./input.js";
import type { Finding } from "./result.js";
/** What a task's events and conflicts show of how its agents worked together. */
export declare function coordinationIn(task: Task): Finding[];
