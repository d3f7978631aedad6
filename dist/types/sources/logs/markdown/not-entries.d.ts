export type NotEntries = "template" | "instructions" | "index" | "digest" | "own-output";
/** What a section is, if its heading says that it holds no entries. */
export declare function notEntries(heading: string): NotEntries | undefined;
/** A heading that is still to be filled in. After a word, as in "Write dates as YYYY-MM-DD", the blank is its subject. */
export declare const isBlankHeading: (heading: string) => boolean;
