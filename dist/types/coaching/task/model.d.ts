import type { Chat } from "../../models/chat.js";
import type { Task } from "./input.js";
import type { TaskReflection } from "./result.js";
/** The model's reflection. Settings still come from the facts, since they are applied without a person reading them. */
export declare function reflectWith(chat: Chat, task: Task, facts: TaskReflection): Promise<TaskReflection>;
