import type { GitHub } from "./client.js";
import { Refusal } from "./errors.js";
import { type Actor } from "./people.js";
import { type Thread } from "./threads.js";
/** The PRs from one of this repository's branches, open or not. */
export declare function pullsFrom({ api, repo }: GitHub, branch: string): Promise<Thread[]>;
interface NewPull {
    head: string;
    base: string;
    title: string;
    body: string;
    draft: boolean;
}
/** Opens a PR, or finds the one that another run just opened. Some plans have no drafts, and get a plain one. */
export declare function openPull(github: GitHub, pull: NewPull): Promise<Thread | Refusal>;
/** Only GraphQL can end a draft. Gives GitHub's reason if it will not. */
export declare function markReady({ api }: GitHub, { nodeId }: Thread): Promise<string | undefined>;
export type MergeMethod = "squash" | "merge" | "rebase";
interface Merge {
    number: number;
    /** The one commit that may be merged. */
    sha: string;
    title: string;
    /** Those that the repository allows, the best first. A ruleset may allow fewer. */
    methods: readonly MergeMethod[];
}
/** Gives GitHub's reasons if it will not merge. */
export declare function mergePull(github: GitHub, { number, sha, title, methods }: Merge): Promise<string | undefined>;
/** Those whose latest review approves. */
export declare function approvers({ api, repo }: GitHub, number: number): Promise<(Actor & {
    at?: string;
})[]>;
export {};
