import type { Tip } from "../../github/branches.js";
import type { Thread } from "../../github/threads.js";
import type { Discussion } from "./discussion.js";
/** What a run finds out and does as it goes, and keeps from one round to the next. */
export declare class RunMemory {
    #private;
    constructor(tip: Tip);
    /** The default branch, as last read or written. */
    get tip(): Tip;
    tipMoved(tip: Tip): void;
    /** Why no PR can be opened, once that is known. */
    get noPulls(): string | undefined;
    pullsRefused(reason: string): void;
    /** Set if the state belongs on its own branch. It has GitHub's words if a commit was refused in this run. */
    get protection(): {
        readonly reason?: string;
    } | undefined;
    stateBranchFound(): void;
    commitRefused(reason: string): void;
    /** What this run opened, by amendment. Lists may lag behind it. */
    get opened(): ReadonlyMap<string, Thread>;
    proposalOpened(amendmentId: string, thread: Thread): void;
    /** The dashboard as this run left it, once it has been published. Lists may lag behind that too. */
    get published(): {
        readonly dashboard: Discussion | undefined;
    } | undefined;
    dashboardPublished(dashboard: Discussion | undefined): void;
    /** Gives the amendments that another run has made since this one began, and is about to deliver. */
    roundBegun(ids: readonly string[]): ReadonlySet<string>;
    amendmentsMade(ids: readonly string[]): void;
}
