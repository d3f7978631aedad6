import type { Reader } from "../format.js";
/** What a Ralph loop keeps: a progress log, or memories. */
export declare const readRalph: Reader;
