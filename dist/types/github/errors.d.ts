export declare const httpStatusOf: (error: unknown) => number | undefined;
export declare function headersOf(error: unknown): Record<string, unknown>;
/** A secondary limit may come with no header at all, so there its words are all we have. */
export declare function isRateLimited(error: unknown): boolean;
/** Why a query gave less than it asked for. */
export interface QueryFault {
    /** `refused` and `spent` end the reading. A `schema` may lack new fields, and what `failed` may work if it is smaller. */
    kind: "refused" | "spent" | "schema" | "failed";
    reason: string;
}
/** The fault that GraphQL reported inside a 200. Undefined for any other error. */
export declare function graphFaultOf(error: unknown): QueryFault | undefined;
/** GitHub will not do this one thing, however it words that. An outage, a rate limit or a bad token stops all things. */
export declare function isRefusal(error: unknown): boolean;
/** GitHub's no, as a value. */
export declare class Refusal {
    readonly error: unknown;
    readonly status: number | undefined;
    readonly reason: string;
    constructor(error: unknown);
}
/** Gives a refusal in place of the result. Any other error is thrown. */
export declare function orRefusal<T>(work: Promise<T>): Promise<T | Refusal>;
/** Undefined where the thing does not exist, or no longer does. */
export declare function ifFound<T>(request: Promise<{
    data: T;
}>): Promise<T | undefined>;
/** Turns a failed request into an error that names the cause and the fix. Other errors pass unchanged. */
export declare function explained(error: unknown): unknown;
/** GitHub's own words, without the link that Octokit adds. */
export declare const reasonOf: (error: unknown) => string;
