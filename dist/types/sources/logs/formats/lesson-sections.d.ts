import type { Reader } from "../format.js";
/** The text with every line blanked that stands under no heading of lessons, nor in a section that `alsoKeeps`. */
export declare function lessonSectionsOf(text: string, alsoKeeps?: (section: string[]) => boolean): string;
/** A working file, in which the lessons stand among plans and progress. */
export declare const readLessonSections: Reader;
