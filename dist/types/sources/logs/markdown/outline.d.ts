import type { ReadContext } from "../format.js";
import { type Field } from "./fields.js";
import { type NotEntries } from "./not-entries.js";
import { type Blanked } from "./repair.js";
/** A paragraph or a list item, or the part of one that a label opens. */
export interface Piece {
    type: "paragraph" | "item" | "row" | "rule";
    line: number;
    /** How many lists it lies in. A field's heading has -1, since all that follows belongs to it. */
    depth: number;
    /** It goes on from an earlier piece of the same paragraph or item. */
    continues: boolean;
    label?: string;
    field?: Field;
    /** Without the label, if that names a field. */
    text: string;
    cells?: string[];
    header?: string[];
}
export declare const withLabel: ({ field, label, text }: Piece) => string;
/** What stands under one heading. Sub-headings that only name a field ("### Fix") stay inside it. */
export interface Section {
    heading: string;
    /** 0 for the text above the first heading. */
    level: number;
    line: number;
    /** The sections that it lies in, the outermost first. */
    parents: Section[];
    hasChildren: boolean;
    pieces: Piece[];
}
export interface Outline {
    sections: Section[];
    /** The sections that hold no entries, by their heading or that of a section around them. */
    skipped: Map<Section, NotEntries>;
    /** The file's lines that became no piece. */
    omitted: Map<number, Blanked | "code" | "remark">;
}
/** A log's sections, without templates, indexes, digests and our own output. */
export declare function sectionsOf(source: string, context: ReadContext): Section[];
export declare function outlineOf(source: string, context: ReadContext): Outline;
