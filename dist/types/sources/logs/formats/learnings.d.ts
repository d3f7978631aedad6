import type { Reader } from "../format.js";
/** `## [LRN-…] category`, with the lesson under "Summary", "Details" and "Suggested Action". The title says nothing. */
export declare const readLearnings: Reader;
