import type { Field } from "./fields.js";
import type { NotEntries } from "./not-entries.js";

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
  /** The label of a field as written, with any mark before it. */
  caption?: string;
  /** The headings, lead-ins and parent items that govern it, the outermost first. */
  leads?: string[];
  /** Without the label, if that names a field. */
  text: string;
  cells?: string[];
  header?: string[];
}

/** What the pieces have in common that stand for a field's heading. */
export const FIELD_HEADING = { type: "paragraph", depth: -1, continues: false, text: "" } as const;

export const withLabel = ({ field, label = "", text }: Piece): string => (field ? `${label}: ${text}` : text);

/** What stands under one heading. Sub-headings that only name a field ("### Fix") stay inside it. */
export interface Section {
  heading: string;
  /** 0 for the text above the first heading. */
  level: number;
  /** The date and the story that its heading names. */
  occasion?: string;
  line: number;
  /** The sections that it lies in, the outermost first. */
  parents: Section[];
  hasChildren: boolean;
  pieces: Piece[];
  /** Why it holds no entries, by its heading or that of a section around it. */
  skipped?: NotEntries;
}
