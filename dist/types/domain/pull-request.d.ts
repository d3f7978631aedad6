/** What lessons are drawn from. */
export declare const SOURCE_KINDS: readonly ["logs", "reviews", "ci"];
export type SourceKind = (typeof SOURCE_KINDS)[number];
/** The sources in which an episode is a pull request. */
export type PullSource = Exclude<SourceKind, "logs">;
/** Each has a role and a format of its own, by which its reflections and its rules are known. */
export declare const PULL_SOURCES: {
    readonly reviews: {
        readonly role: "pr-reviews";
        readonly format: "github-reviews";
    };
    readonly ci: {
        readonly role: "ci-runs";
        readonly format: "ci";
    };
};
/** A reflection, or a piece of evidence. */
interface Sourced {
    pull?: number;
    role: string;
}
export declare const sourceOf: ({ pull, role }: Sourced) => SourceKind;
/** A lesson's evidence is all from one source. */
export declare const sourceOfLesson: ({ evidence: [first] }: {
    evidence?: readonly Sourced[];
}) => SourceKind;
/** A pull request that a source has read in full, whether or not it taught anything. */
export interface PullRequest {
    source: PullSource;
    number: number;
    openedAt: string;
    /** For `ci`: the advice that each check which ran on it would give, had it failed. */
    checks?: string[];
}
/** What a review thread tells besides the reviewer's words. */
export interface RemarkFacts {
    /** It asks for something or finds fault in so many words. Others may only explain. */
    asks: boolean;
    /** Undefined if nothing shows whether it was. */
    actedOn?: boolean;
    /** It appeals to a rule that is written down: the words that it quotes, or "" if it quotes none. */
    cites?: string;
    /** The last lines of the hunk, and what the reviewer would put there. */
    hunk?: string;
    suggestion?: string;
    /** It says next to nothing without its code, so only a model can learn from it. */
    wordless?: boolean;
}
/**
 * The pull requests that a rule is judged by, kept because GitHub's window moves on and runs expire. Each list holds
 * numbers, oldest first, with spaces between.
 */
export interface PullRecord {
    source: PullSource;
    /** For `ci`: the advice of the check, in our words, whatever a person makes of the rule. */
    check?: string;
    before: string;
    after: string;
    /** Those on which the lesson was raised, and those on which something else was. */
    raised: string;
    others: string;
}
export interface Coverage {
    /** A line for each source on GitHub: what was read, and what was left unread. */
    coverage?: string[];
}
export declare const episodeOfPull: (number: number) => string;
export {};
