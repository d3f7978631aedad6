import { type Lesson } from "../coaching/guide/lessons.js";
import type { Options } from "../workspace/options.js";
export interface HookOptions extends Options {
    /** Has a long history read elsewhere. Without it, the caller waits. */
    deferHistory?: () => Promise<void>;
}
/** Reads all of history, so that the next event need not. */
export declare function prepareHook(options: Options): Promise<void>;
export declare function lessonsForPrompt(prompt: string, options: HookOptions): Promise<Lesson[]>;
/**
 * What the logs learned when they met an error. `matchOf` says how surely a text tells of it, with 0 for not at all.
 * Each such entry is put as a task, so only what `guide` would pass on comes back.
 */
export declare function knownFixes(matchOf: (text: string) => number, options: HookOptions): Promise<Lesson[]>;
