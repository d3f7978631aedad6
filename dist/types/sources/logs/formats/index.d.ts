import type { LogFormat, Reader } from "../format.js";
/** For a file that only the settings call a log. */
export declare const readNamed: Reader;
/** The first format whose globs match a file reads it. */
export declare const FORMATS: LogFormat[];
