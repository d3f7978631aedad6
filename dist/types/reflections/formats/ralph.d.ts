import type { Reader } from "../format.js";
/** `## DATE - STORY`, a status report, then "Learnings for future iterations" with one lesson in each bullet. */
export declare const readRalph: Reader;
