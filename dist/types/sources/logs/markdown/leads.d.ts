import type { Piece, Section } from "./sections.js";
/** A field whose value says when the lesson beside it holds. */
export declare const isCondition: ({ label, text }: Piece) => boolean;
/**
 * Whether a label or a heading only announces that lessons follow, as "Action" and "Key learnings" do. "Mistake",
 * "❌ Pattern", "Rule (Windows only)" and "Notes for the preview database" say more.
 */
export declare function onlyAnnounces(name: string): boolean;
/** What a heading says of the text under it, in its own characters. */
export declare function headingLead(heading: string): string[];
/** Gives each piece the headings, lead-ins and parent items that govern it. */
export declare function addLeads(sections: readonly Section[]): void;
/** What governs a section's heading, where that is the lesson. */
export declare const leadsOver: ({ parents }: Section) => string[];
