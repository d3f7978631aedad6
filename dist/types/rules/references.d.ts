/** For comparing texts: takes out cycle and PR numbers and "this time", even where the sentence suffers. */
export declare function withoutReferences(text: string): string;
/** For quoting: takes out only those references that the sentence can do without. */
export declare function withoutAsides(sentence: string): string;
/** Whether a reference, the occasion or the writer is still in the text. */
export declare function needsTheLog(text: string): boolean;
/** Whether a reviewer's words need the diff that they were written beside, as a chore does: "Fix the typo." */
export declare function needsTheDiff(text: string): boolean;
