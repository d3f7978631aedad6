import type { Engine } from "../../patterns/engine.js";
import type { Item } from "./items.js";
export interface Candidate {
    item: Item;
    /** How well its words answer the task; 1 is a good match. */
    score: number;
    /** Its similarity to the task, if the engine reads meaning. */
    closeness?: number;
}
export declare const tierOf: ({ approved, status }: Pick<Item, "approved" | "status">) => number;
export declare const bestFirst: (a: Candidate, b: Candidate) => number;
/** The best of each kind. With embeddings, items that share no word with the task fill the places that are left. */
export declare function shortlistOf(all: readonly Candidate[], task: string, engine: Engine): Promise<Candidate[]>;
