/**
 * True only the first time that a thing comes up in a scope, even among hooks that run at once. Each mark is an empty
 * file named by hashes, so no prompt or lesson is stored.
 */
export declare function isFirstTime(scope: string, thing: string): Promise<boolean>;
