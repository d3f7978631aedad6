import type { Reader } from "../format.js";
/** A team's required reading: a numbered heading for each rule, then a wrong and a right example, and the reason. */
export declare const readPatterns: Reader;
