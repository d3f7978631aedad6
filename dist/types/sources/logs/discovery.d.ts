import type { NamedLog, Settings } from "../../settings/schema.js";
import type { Reader } from "./format.js";
export interface Log {
    path: string;
    format: string;
    read: Reader;
    /** Set by the settings, over the entry's own. */
    role?: string;
    /** For entries that name no role. */
    fallbackRole: string;
    fields?: NamedLog["fields"];
}
export interface LogFinder {
    /** For git, which finds the logs that no longer exist. */
    globs: string[];
    logAt(path: string): Log | undefined;
    /** Changes whenever the same file would be read differently. */
    identity(): unknown;
    /** Whether an ignored folder is worth a walk. */
    namesFolder: (folder: string) => boolean;
}
export declare const NOT_THIS_PROJECT: RegExp;
type FinderSettings = Pick<Settings, "sources" | "exclude"> & Partial<Pick<Settings, "playbooks">>;
/** `paths`, the repository's, matter only to the roles of named files. */
export declare function logFinder(settings: FinderSettings, paths?: ReadonlySet<string>): LogFinder;
export declare function matchesSource(source: NamedLog, paths: readonly string[]): boolean;
export {};
