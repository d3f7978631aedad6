import type { ReadContext, Reader } from "../format.js";
import { entryOf } from "./record.js";
export declare const tooDeep: ({ limits }: ReadContext) => string;
/** A list of entries, an object that holds such lists, or a single entry. What parses of a damaged file is kept. */
export declare const readJson: Reader;
/** One entry on each line. A file that holds one JSON list instead is read as that. */
export declare const readJsonLines: Reader;
/** Makes a reader of JSON lines from one that takes a record at a time. */
export declare const byRecord: (entriesOf: typeof entryOf) => Reader;
export declare function parseLine(line: string): unknown;
