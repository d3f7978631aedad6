export interface Citing {
    /** The paragraph, with what it quotes in the place of the sentence that introduces that. */
    text: string;
    /** Undefined if it appeals to no written rule; "" if it does not quote the rule. */
    cites?: string;
}
export declare function citationIn(paragraph: string): Citing;
