import type { Statement } from "../../../domain/reflection.js";
import { type Field } from "../markdown/fields.js";
import { type Note, type Under } from "../markdown/notes.js";
import type { Piece, Section } from "../markdown/outline.js";
/** What stands under one heading of a report, whether or not that names a field. */
export interface Part {
    section: Section;
    /** The headings above it, the outermost first, without the file's title. */
    headings: string[];
    pieces: Piece[];
}
/** The parts that still hold, in order. */
export declare function partsOf(sections: readonly Section[]): Part[];
/** The paragraphs and items of a part that say something. */
export declare const proseOf: ({ pieces }: Part) => Note[];
/** The points that notes make, each as the statements that tell it together. */
export declare function pointsIn(notes: readonly Note[], under: Under): Statement[][];
/** The points of a part. `named` is the place of the heading that says what they are; one below that is a title. */
export declare function pointsOf(part: Part, field: Field, named: number): Statement[][];
/** Whether a part lies under a heading such as "Examples" or "Verification". */
export declare const isAside: ({ headings }: Part) => boolean;
/** Each point becomes a passage. */
export declare const asPassages: (points: readonly Statement[][]) => Statement[];
