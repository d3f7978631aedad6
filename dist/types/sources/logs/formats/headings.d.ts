import { type Field } from "../markdown/fields.js";
export declare const nameOf: (heading: string) => string;
/** What a heading of a report says that its text is. */
export declare function subjectOf(heading: string): Field | undefined;
/** Whether a heading or a file's name announces lessons, not merely notes or findings. */
export declare function announcesLessons(heading: string): boolean;
