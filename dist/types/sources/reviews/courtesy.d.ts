/** "Thanks!", "Same here.": a sentence from which nothing can be learned. */
export declare const isCourtesy: (sentence: string) => boolean;
/** A sentence that only speaks well of something, however exactly it names it. */
export declare function isPraise(sentence: string): boolean;
/** In another script, nothing tells a request from an explanation. */
export declare const wantsSomething: (sentence: string) => boolean;
