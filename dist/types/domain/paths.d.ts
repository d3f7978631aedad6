/** `path` in normal form, or undefined if it leaves the repository or enters `.git`. */
export declare function insideRepository(path: string): string | undefined;
/** Whether rules may be written there: a text document in the repository that is no workflow. */
export declare function isPlaybookPath(path: string): boolean;
/** Whether the file, or a folder on the way to it, is one of `links`. */
export declare const throughLink: (path: string, links: ReadonlySet<string>) => boolean;
export interface Layout {
    state: string;
    bank: string;
    changelog: string;
    log: string;
}
export declare const TEAM_LAYOUT: Layout;
export declare const OWN_LAYOUT: Layout;
/** Where our files live. A state file that exists settles it, so that state never moves when folders appear. */
export declare function layoutOf(paths: ReadonlySet<string>): Layout;
export declare const BRANCH_PREFIX = "playbook-refine/";
export declare const STATE_BRANCH = "playbook-refine/state";
export declare const branchOf: (amendmentId: string) => string;
/** Where a role's own playbook lies, unless the settings name one. */
export declare const playbookPathsOf: (role: string) => string[];
