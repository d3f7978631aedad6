import type { Statement } from "../../../domain/reflection.js";
import type { Entry } from "../../../evidence/entry.js";
import { type Field } from "./fields.js";
import type { Piece, Section } from "./outline.js";
/** A piece with all that belongs to it: the list under a label, or an item's sub-items. */
export interface Note {
    head: Piece;
    rest: Piece[];
}
export declare function notesOf(pieces: readonly Piece[]): Note[];
/** Pieces as running text. Each ends in a stop, so that list items stay apart. */
export declare function joined(pieces: readonly Piece[]): string;
export declare const textOf: ({ head, rest }: Note) => string;
export declare function statementOf(text: string, line: number, field: Field | undefined, passage?: number): Statement;
/** Notes that tell one lesson together. The status report among them is left out. */
export declare function statementsOf(notes: readonly Note[], under?: Under): Statement[];
/** What a heading or a label says of the text under it. */
export interface Under {
    field?: Field;
    forbidden?: boolean;
}
export declare function noteStatement(note: Note, { field, forbidden }: Under, passage?: number): Statement;
/** The items of a list, each with its sub-items. An item that only introduces its sub-items gives way to them. */
export declare function itemsOf(pieces: readonly Piece[]): Note[];
export declare function sectionEntry({ heading, line }: Section, statements: Statement[]): Entry;
/** A table row. Its columns are known by their names; if none is, every cell but a date or a word counts. */
export declare function rowEntry({ cells, header, line }: Piece): Entry;
/** An index line: "[Testing](testing.md) — what we know of tests", "See docs/x.md". */
export declare function isPointer(text: string): boolean;
