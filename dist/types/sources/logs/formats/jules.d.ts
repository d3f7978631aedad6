import type { Reader } from "../format.js";
/** `## DATE - Title`, then `**Learning:**` and `**Action:**`. A persona file in the same folder has neither. */
export declare const readJules: Reader;
