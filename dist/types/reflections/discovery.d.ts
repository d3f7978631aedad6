import type { Settings, Source } from "../settings/schema.js";
import type { Reader } from "./format.js";
export interface Log {
    path: string;
    format: string;
    read: Reader;
    /** Set by the settings, over the entry's own. */
    role?: string;
    /** For entries that name no role. */
    fallbackRole: string;
    fields?: Source["fields"];
}
export interface LogFinder {
    /** For git, which finds the logs that no longer exist. */
    globs: string[];
    logAt(path: string): Log | undefined;
    /** Whether an ignored folder is worth a walk. */
    namesFolder: (folder: string) => boolean;
}
export declare function logFinder({ sources, exclude }: Pick<Settings, "sources" | "exclude">): LogFinder;
export declare function matchesSource(source: Source, paths: readonly string[]): boolean;
