export declare const isRetractedStatus: (status: unknown) => boolean;
export declare function isRetractedHeading(heading: string): boolean;
/** Whether a line below an entry withdraws it. A list item with a mark may only be withdrawing itself. */
export declare const isRetractingNote: (text: string, isItem: boolean) => boolean;
export interface Correction {
    /** The text without its mark, which is how it read before it got one. */
    original: string;
    /** What still holds: nothing if it is marked, else all that is not struck through. */
    holds: string;
    marked: boolean;
}
export declare function correctionOf(text: string): Correction;
