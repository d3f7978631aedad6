import { type Passage } from "../../evidence/passages.js";
/** What a model is shown as one numbered item: a passage, or the lesson that it found in some. */
export interface ShownNote {
    passages: Passage[];
    text: string;
}
/** An entry, compactly: its title, the problem and the fix. */
export declare function noteOf(passage: Passage): ShownNote;
/** The notes as data for a prompt, by episode, numbered from 1 in their order. */
export declare function shownNotes(notes: readonly ShownNote[]): {
    role?: string;
    seen?: number;
    notes: Record<string, string>;
}[];
/** What a note takes up in a prompt, with its number and its episode's wrapping. */
export declare const sizeOf: ({ text }: ShownNote) => number;
/** Cuts notes into the fewest parts that fit, of about one size. */
export declare function inParts<T extends ShownNote>(notes: readonly T[], room: number): T[][];
