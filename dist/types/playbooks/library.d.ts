import type { FileChange, FileTree } from "../domain/files.js";
import type { Settings } from "../settings/schema.js";
import { type Decoded } from "../text/encoding.js";
import { type Audience } from "./audience.js";
import { type Generated } from "./generated.js";
/** A repository's playbooks and instruction files, read once so that planning needs no I/O. */
export interface Playbooks {
    /** By real path. Logs are left out: they are neither targets nor rules. */
    files: ReadonlyMap<string, Decoded>;
    /** The real path behind each link, and each file that only points to another; undefined if it leads nowhere that we may write. */
    aliases: ReadonlyMap<string, string | undefined>;
    /** The files that each file pulls in with `@path`. */
    imports: ReadonlyMap<string, string[]>;
    generated: ReadonlyMap<string, Generated>;
    /** Those that git ignores, of the files and of the instruction files that could be created. */
    ignored: ReadonlySet<string>;
    /** Of the files that not everyone reads. */
    audiences: ReadonlyMap<string, Audience>;
    /** Every path in the repository. */
    paths: ReadonlySet<string>;
    links: ReadonlySet<string>;
    isLog(path: string): boolean;
}
export interface LoadOptions {
    settings: Pick<Settings, "playbooks" | "rulesFile">;
    isLog: (path: string) => boolean;
    /** Files that amendments point at. */
    targets: readonly string[];
    /** Folders that are projects of their own, each with a final slash. Their instruction files are not ours. */
    otherProjects?: readonly string[];
    ignoredAmong?: (paths: string[]) => Promise<string[]>;
}
export declare function loadPlaybooks(tree: FileTree, options: LoadOptions): Promise<Playbooks>;
/** The file that an edit of `path` would really change, or undefined if we may not write there. */
export declare function realTarget(playbooks: Playbooks, path: string): string | undefined;
export declare const textOf: (playbooks: Playbooks, path: string) => string;
export declare function playbookChange(playbooks: Playbooks, path: string, text: string | undefined): FileChange;
