/** A comment in a review, from GitHub or from a file. */
export interface ReviewComment {
    url: string;
    /** Undefined for a deleted account. A bot's login is without "[bot]". */
    author?: {
        login: string;
        isBot: boolean;
        canWrite: boolean;
    };
    body: string;
    at: string;
}
/** A reviewer's comment with what followed it. The text of a review itself is a thread with no path and no replies. */
export interface ReviewThread {
    pull: number;
    /** Undefined where that is not known, as in a file. */
    pullAuthor?: string;
    first: ReviewComment;
    replies: ReviewComment[];
    path?: string;
    hunk?: string;
    isSummary?: boolean;
    /** The lines that it is about have changed since. */
    isOutdated?: boolean;
    /** What the person who resolved or hid it gave as the reason. */
    resolution?: "addressed" | "dismissed";
    /** Copilot names the instruction files that prompted a finding. */
    citesInstructions?: boolean;
}
/** GitHub writes a bot's login in three ways. */
export declare const plainLogin: (login: string) => string;
