import type { Item } from "./items.js";
import { type TaskWords } from "./task-words.js";
export interface Wording {
    text: string;
    /** It says what to do, and not only how things are. */
    advises: boolean;
}
/** What to pass on of an item for a task with these words. Nothing, if it only reports or describes. */
export declare function wordingOf(item: Item, words: TaskWords): Wording | undefined;
