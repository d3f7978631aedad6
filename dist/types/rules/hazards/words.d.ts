export interface Word {
    /** In lower case. A punctuation mark is a word too. */
    text: string;
    written: string;
    /** What it is to the sentence's grammar: the text, or nothing for code, in which `if` and `not` govern nothing. */
    prose: string;
}
export declare const setOf: (words: string) => ReadonlySet<string>;
export declare const DETERMINERS: ReadonlySet<string>;
export declare const PREPOSITIONS: ReadonlySet<string>;
export declare const CONJUNCTIONS: ReadonlySet<string>;
export declare const SUBORDINATORS: ReadonlySet<string>;
export declare const AUXILIARIES: ReadonlySet<string>;
export declare const SUBJECTS: ReadonlySet<string>;
export declare const isMark: ({ prose }: Word) => boolean;
export declare const isPlural: (text: string) => boolean;
export declare const isGerund: (text: string) => boolean;
export declare function wordsOf(rule: string): Word[];
