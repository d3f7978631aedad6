import { type Reader } from "../format.js";
/** Whether the front matter says that the file is one write-up or one memory. */
export declare function declaresOneLesson(text: string): boolean;
/** An exercise has a problem and a solution too. Only an incident has a cause, or a way to prevent it. */
export declare function isWriteUp(text: string): boolean;
/** A file that tells one lesson: an incident's write-up, a memory, or a title and a paragraph. */
export declare const readWriteUp: Reader;
