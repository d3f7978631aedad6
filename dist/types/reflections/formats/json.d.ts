import type { ReadContext, Reader } from "../format.js";
export declare const tooDeep: ({ limits }: ReadContext) => string;
/** A list of entries, an object that holds such lists, or a single entry. What parses of a damaged file is kept. */
export declare const readJson: Reader;
export declare const readJsonLines: Reader;
export declare function parseLine(line: string): unknown;
