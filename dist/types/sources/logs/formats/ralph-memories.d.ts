import type { Reader } from "../format.js";
export declare const holdsMemories: (text: string, path: string) => boolean;
/** `### mem-ID` with a quotation under it. What was written by hand, with no id, is read as in a lessons file. */
export declare const readMemories: Reader;
