/** The terms of a task, each with its weight. */
export type TaskWords = ReadonlyMap<string, number>;
/** What a text is found by: its stems, and its "-ing" words whole, since a setting has nothing to do with a set. */
export declare const termsOf: (text: string) => string[];
/** Each two terms that stand side by side. */
export declare const phrasesOf: (terms: readonly string[]) => string[];
export declare function wordsOfTask(task: string): TaskWords;
/** The weight of the task's words that a text has. */
export declare const sharedWith: (text: string, words: TaskWords) => number;
/** Whether a rule says when it holds ("When adding a setting, …"), and the task is such a case. */
export declare function meetsCondition(rule: string, words: TaskWords): boolean;
