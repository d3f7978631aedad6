/** The code, paths, flags, URLs, identifiers and numbers in a text. */
export declare function namesIn(text: string): string[];
/** Whether the text has the name whole: `--force-with-lease` does not hold `--force`, nor `build/tmp` `build`. */
export declare function mentions(text: string, name: string): boolean;
/**
 * The first command, path, flag, URL or number that a rule names and its sources do not. `isFamiliar` excuses what the
 * sources' writers often say elsewhere.
 */
export declare function inventionIn(rule: string, sources: readonly string[], isFamiliar?: (name: string) => boolean): string | undefined;
