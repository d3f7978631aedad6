/** Words in lower case, with a space at each end, so that a pattern can ask for whole ones. */
export declare const spaced: (text: string) => string;
export declare const clausesOf: (text: string) => string[];
export declare const isInDoubt: (wordsBefore: string) => boolean;
export interface Place {
    before: string;
    word: string;
    after: string;
}
/** Each place where the clauses have one of `words`, which are alternatives in a pattern. */
export declare const placesOf: (words: string, clauses: readonly string[]) => Place[];
