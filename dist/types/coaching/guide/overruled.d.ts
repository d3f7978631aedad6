import type { Item } from "./items.js";
/** For `items` as `itemsIn` gives them: whether a rule, or a later entry, says the opposite of a logged lesson. */
export declare function overrulingIn(items: readonly Item[]): (item: Item, text: string) => boolean;
