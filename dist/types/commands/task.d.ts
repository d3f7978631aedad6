import { type Expertise } from "../coaching/task/expertise.js";
import { type TaskInput } from "../coaching/task/input.js";
import { type TaskReflection } from "../coaching/task/result.js";
import type { Usage } from "../domain/usage.js";
import type { Options } from "../workspace/options.js";
export interface TaskOptions extends Options {
    /** The task's record, or the path of a JSON file that holds it. */
    task: TaskInput | string;
    /** Default: orchestrator. */
    role?: string;
}
export interface TaskResult extends TaskReflection {
    /** The task was reflected on before. This is that result, and nothing was stored. */
    duplicate: boolean;
    /** Of the agents involved, after this task. */
    expertise: Expertise[];
    usage?: Usage;
    warnings: string[];
}
/** Reflects on a finished multi-agent task. The caller need not wait for it. */
export declare function reflectOnTask(options: TaskOptions): Promise<TaskResult>;
