import type { Reader } from "../format.js";
/** A notepad holds a report on each task, with the lessons among them. */
export declare const readNotepad: Reader;
