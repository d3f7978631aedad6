export declare const removeInvisible: (text: string) => string;
export declare const oneLine: (text: string) => string;
/** Removes secrets, home paths and invisible characters. The last go first, since they can split a secret. */
export declare function redact(text: string): string;
/** Whether a cleaned text shows that a secret or a home path was taken out of it. */
export declare const wasRedacted: (text: string) => boolean;
/** Outside text as we keep it: redacted, in one normal form, on one line. */
export declare const cleanText: (text: string) => string;
/** Redacts every string in a JSON value, one at a time: a pattern that ran over a closing quote would break the JSON. */
export declare function redactDeep<T>(value: T, redactOne?: typeof redact): T;
