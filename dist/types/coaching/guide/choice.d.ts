import type { Item } from "./items.js";
export interface Match {
    item: Item;
    text: string;
    /** How well it answers the task; 1 is a good match. */
    score: number;
}
/** Whether the logs have anything to say, given their bearing on the task. */
export declare const logsSpeak: (bearing: number, items: readonly Item[]) => boolean;
/** The matches that are worth a place in a prompt: rules, then lessons. `matches` come with the best first. */
export declare function worthSaying(matches: readonly Match[], items: readonly Item[]): Match[];
