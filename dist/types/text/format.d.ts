export declare function truncate(text: string, length: number): string;
export declare function plural(count: number, noun: string): string;
/** Keeps the capital of a name or an identifier. */
export declare const uncapitalised: (text: string) => string;
