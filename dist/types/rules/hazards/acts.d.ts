import { type ReadWord } from "./clauses.js";
/** The hazard in what a rule's verbs ask for, or in what they call off. */
export declare function hazardOfActs(words: readonly ReadWord[]): string | undefined;
