export declare const isFunctionWord: (word: string) => boolean;
/** Content words, stemmed. Scripts written without spaces give pairs of characters instead. */
export declare function tokensOf(text: string): string[];
/** Letters and digits alone, to compare texts whatever their case, spacing and markup. */
export declare const essenceOf: (text: string) => string;
/** The share of their words that two texts have in common. */
export declare function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number;
/** Whether most letters are of a script that an English model cannot read. */
export declare function isForeignScript(text: string): boolean;
