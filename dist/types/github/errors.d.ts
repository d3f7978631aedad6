export declare const httpStatusOf: (error: unknown) => number | undefined;
/** GitHub tells these refusals apart only by their words. */
export declare const isRuleViolation: (error: unknown) => boolean;
export declare const isPullForbidden: (error: unknown) => boolean;
/** A refusal that waiting will not lift, unlike the 403 of a rate limit. */
export declare const isForbidden: (error: unknown) => boolean;
/** Undefined where the thing does not exist, or no longer does. */
export declare function ifFound<T>(request: Promise<{
    data: T;
}>): Promise<T | undefined>;
/** Turns a failed request into an error that names the cause and the fix. Other errors pass unchanged. */
export declare function explained(error: unknown): unknown;
/** GitHub's own words, without the link that Octokit adds. */
export declare const reasonOf: (error: unknown) => string;
