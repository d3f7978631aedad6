import type { Limits } from "../settings/schema.js";
import type { Past } from "./past.js";
/** How the history of some files is condensed. Contents (`C`) and deltas (`D`) are stored, as JSON. */
export interface Digest<C, D> {
    /** Differs whenever the results could. */
    name: string;
    globs: readonly string[];
    accepts(path: string): boolean;
    limits: Pick<Limits, "fileBytes" | "historyRevisions">;
    /** The content is undefined for a revision over the limit. */
    parse(path: string, content: Buffer | undefined): C;
    delta(before: C | undefined, after: C | undefined): D;
}
export interface DigestedCommit<D> {
    commit: string;
    parent?: string;
    date: string;
    deltas: D[];
}
interface Version<C> {
    blob: string;
    content: C;
}
/** The commits that changed the files, oldest first, and the files as they are at the head. Only new commits are read. */
export declare function digestHistory<C, D>(past: Past, digest: Digest<C, D>): Promise<{
    commits: DigestedCommit<D>[];
    versions: Map<string, Version<C>>;
}>;
export {};
