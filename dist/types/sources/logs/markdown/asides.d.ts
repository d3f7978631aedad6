import type { Piece, Section } from "./outline.js";
/** What stands among lessons and is none. */
export type Aside = "plan" | "metrics" | "references" | "command" | "bookkeeping";
/**
 * The pieces of a section that are no lesson. "Metrics" may also be what lessons are about, so what is labelled as a
 * lesson or says what to do stays.
 */
export declare function asidesIn({ heading, level, pieces }: Section): Map<Piece, Aside>;
