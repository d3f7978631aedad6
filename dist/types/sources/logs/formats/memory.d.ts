import type { Reader } from "../format.js";
/** In a folder of lessons, a file in which `read` finds no list of them may be one lesson itself. */
export declare const withLoneLesson: (read: Reader) => Reader;
/** A folder in which an agent keeps an index, single lessons, files of lessons, and notes on the project. */
export declare const readMemory: Reader;
