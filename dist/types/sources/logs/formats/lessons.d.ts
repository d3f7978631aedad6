import type { Entry } from "../../../evidence/entry.js";
import type { Reader } from "../format.js";
import { type Section } from "../markdown/outline.js";
/** Lessons as headings, bullets, labelled paragraphs or table rows, in any mix. */
export declare const readLessons: Reader;
export declare function entriesIn(whole: Section): Entry[];
