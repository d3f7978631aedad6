import type { Candidate } from "./shortlist.js";
import { type TaskWords } from "./task-words.js";
/**
 * How sure it is that the logs have met a task's subject, from the passages nearest to it. Single words match by
 * chance. It is rare that several passages match, that words match side by side, and that few words are left over.
 */
export declare function bearingOn(task: string, words: TaskWords, nearest: readonly Candidate[]): number;
