/** Bad usage, settings or input: the caller can fix it. Exit status 2. */
export declare class InputError extends Error {
    name: string;
}
/** A run that could not finish, with a message that names the cause and the fix. Exit status 1. */
export declare class RunError extends Error {
    name: string;
}
export declare function messageOf(error: unknown): string;
/** The `code` of a system error, such as ENOENT. */
export declare function codeOf(error: unknown): unknown;
