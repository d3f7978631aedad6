import type { GitHub } from "./client.js";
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
/** Opens a PR, or finds the one that another run just opened. Undefined where we may not open any. */
export declare function openPull(github: GitHub, pull: NewPull): Promise<Thread | undefined>;
/** Merges exactly the commit `sha`. Gives GitHub's reason if it will not. */
export declare function mergePull({ api, repo }: GitHub, number: number, sha: string, title: string): Promise<string | undefined>;
/** Those whose latest review approves. */
export declare function approvers({ api, repo }: GitHub, number: number): Promise<(Actor & {
    at?: string;
})[]>;
export {};
