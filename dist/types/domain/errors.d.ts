/** Bad usage, settings or input: the caller can fix it. Exit status 2. */
export declare class InputError extends Error {
    name: string;
}
/** How a caller writes options: as flags, or as a tool's arguments. */
export interface Spelling {
    option: (name: string) => string;
    call: (command: string, options: Record<string, string>) => string;
}
/** Bad input whose fix names options. Its message has them as flags, and `wordedWith` gives it for another caller. */
export declare class OptionError extends InputError {
    readonly wordedWith: (spelling: Spelling) => string;
    constructor(wordedWith: (spelling: Spelling) => string);
}
/** A run that could not finish, with a message that names the cause and the fix. Exit status 1. */
export declare class RunError extends Error {
    name: string;
}
export declare function messageOf(error: unknown): string;
/** The `code` of a system error, such as ENOENT. */
export declare function codeOf(error: unknown): unknown;
