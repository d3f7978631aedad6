import type { Lesson } from "../coaching/guide/lessons.js";
declare const LEADS: {
    prompt: string;
    failure: string;
};
/** What a hook adds to a conversation. */
export declare const hookContext: (occasion: keyof typeof LEADS, lessons: readonly Lesson[]) => string;
export {};
