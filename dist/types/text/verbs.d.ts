export declare const isVerb: (word: string) => boolean;
/** The plain form of a verb that ends in `-ed` or `-ing`, or of an irregular past. */
export declare function baseOf(word: string, ending: "ed" | "ing"): string | undefined;
export declare const isOftenNoun: (word: string) => boolean;
