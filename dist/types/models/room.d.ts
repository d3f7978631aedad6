/** About 30,000 tokens: most logs whole, and well within what hosted models take. */
export declare const USUAL_ROOM = 120000;
/** Less holds too few entries to compare. */
export declare const LEAST_ROOM = 2000;
/** Reasoning counts against the limit, so it is far above what any answer needs. */
export declare const MOST_ANSWER_TOKENS = 32000;
export declare const tokensFor: (characters: number) => number;
/** What is kept free for the answer in a context window. */
export declare const answerShare: (contextTokens: number) => number;
/** How many characters of data fit a context window. */
export declare function roomIn(contextTokens: number | undefined): number;
/** The room to try after `size` characters were too many, or undefined if there is none. */
export declare function roomAfter(size: number, contextTokens: number | undefined): number | undefined;
