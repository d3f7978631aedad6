import { Minimatch } from "minimatch";
import type { LogFormat } from "./format.js";
export interface Places {
    /** One cheap test, which nearly every path of a repository fails. */
    mayHold(path: string): boolean;
    formatAt(path: string): LogFormat | undefined;
    /** Whether a place lies in this folder by name, not just by a wildcard. */
    leadsTo(folder: string): boolean;
}
export declare const matcher: (glob: string) => Minimatch;
export declare function placesOf(formats: readonly LogFormat[]): Places;
