/**
 * All that is ever changed in a quote. "Forgot to X", "Should have Xed" and "We must X" become "X"; "Should not have
 * Xed" and "We must not X" become "Do not X". Any other sentence comes back as it is.
 */
export declare function asOrder(sentence: string): string;
/** And in a reviewer's remark: "Could you please X?", "Let's X" and "X, please" become "X". */
export declare function withoutCourtesy(sentence: string): string;
