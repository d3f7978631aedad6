import { type Block } from "../../../text/markdown.js";
import type { Reader } from "../format.js";
/** Blanks what sums up a topic file: an item that names one, or a section whose heading or prose does. */
export declare function withoutIndex(text: string, namesTopicFile: (block: Block) => boolean): string;
/** For a file beside a folder of lessons, which is read too. Prose that mentions the folder leaves its section alone. */
export declare const besideTopicFiles: (read: Reader) => Reader;
