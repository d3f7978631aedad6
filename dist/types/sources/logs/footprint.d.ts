import type { Entry } from "../../evidence/entry.js";
/** Bytes of heap for each thing, as measured on logs of long, usual and tiny entries, and rounded up. */
export declare const BYTES: {
    character: number;
    line: number;
    markdownBlock: number;
    jsonNode: number;
    yamlToken: number;
    /** An entry as a reader gives it. */
    entry: number;
    /** From then until the run ends, with its copy in the index of history. */
    keptEntry: number;
    keptStatement: number;
    keptCharacter: number;
};
/** How often `pattern`, which is global, matches. A list of the matches could itself be too large. */
export declare function countOf(pattern: RegExp, text: string): number;
/** Refuses a log before it fills the heap. All logs share the room. */
export declare class MemoryBudget {
    private readonly heapBytes;
    private readonly kept;
    private total;
    constructor(heapBytes: number);
    /** Before a log is read. Gives the function with which a reader of records asks for what more it needs. */
    open(path: string, text: string): (bytes: number) => void;
    /** Before entries are cleaned and named. They take the place of those of the log's previous revision. */
    keep(path: string, entries: readonly Entry[]): void;
    private require;
}
