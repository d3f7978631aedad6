import { type TaskWords } from "./task-words.js";
/** How every word with this stem begins. A stem's last letter may not be the word's: "retry" gives "retri". */
export declare const startOf: (token: string) => string;
/**
 * How well each text answers a task, by BM25 over the task's weighted words. Dividing by the root of the task's size
 * puts short and long tasks on one scale, on which 1 is a good match.
 */
export declare function wordScores(words: TaskWords, texts: readonly string[]): number[];
