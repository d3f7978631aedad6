import type { Lesson } from "../../coaching/guide/lessons.js";
import { type HookOptions } from "../../commands/hook.js";
import type { HookEvent } from "./event.js";
/** The few lessons that bear on an event, the best first. */
export declare function lessonsFor({ name, text }: HookEvent, options: HookOptions): Promise<Lesson[]>;
