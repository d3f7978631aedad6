import type { LogFormat, Reader } from "../format.js";
/** The first format whose globs match a file reads it. */
export declare const FORMATS: LogFormat[];
/** The reader for a file that `sources` names. */
export declare function readerFor(path: string): Reader;
