import { type Expertise, expertiseFrom } from "../coaching/task/expertise.js";
import { reflectOnFacts } from "../coaching/task/facts.js";
import { TASK, type TaskInput, taskOf } from "../coaching/task/input.js";
import {
  type StoredTask,
  taskLine,
  type TaskReflection,
  tasksIn,
  withoutKnownInsights,
} from "../coaching/task/result.js";
import type { Usage } from "../domain/usage.js";
import { roleName } from "../sources/logs/parse.js";
import type { Options } from "../workspace/options.js";
import { changeOwnLog, readOwnLog } from "../workspace/own-log.js";
import { readInput } from "../workspace/read-input.js";
import { inCheckout } from "../workspace/session.js";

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
export function reflectOnTask(options: TaskOptions): Promise<TaskResult> {
  return inCheckout(options, async (session) => {
    const task = taskOf(await readInput(options.task, TASK, session));
    const isThis = ({ result }: StoredTask) => result.taskId === task.taskId;
    const { chat } = session.models;
    const facts = reflectOnFacts(task);
    const ask = chat && !tasksIn(await readOwnLog(session)).some(isThis);
    const fresh = ask ? await (await import("../coaching/task/model.js")).reflectWith(chat, task, facts) : facts;

    return changeOwnLog(session, (lines) => {
      const earlier = tasksIn(lines);
      const stored = earlier.find(isThis)?.result;
      const reflection = stored ?? withoutKnownInsights(fresh, earlier);
      const all = stored ? earlier : [...earlier, { query: task.query, result: reflection }];
      const expertise = expertiseFrom(all).filter(({ agent }) => reflection.agentsInvolved.includes(agent));
      return {
        result: {
          ...reflection,
          duplicate: stored !== undefined,
          expertise,
          usage: chat?.usage,
          warnings: session.logger.warnings,
        },
        added: stored ? [] : [taskLine(reflection, task, roleName(options.role ?? "orchestrator"), session.now)],
      };
    });
  });
}
