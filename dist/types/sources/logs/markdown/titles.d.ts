/** A date in any usual spelling. Journals invent too many dates to order entries by them. */
export declare const hasDate: (text: string) => boolean;
/** The first date that names a day, without its time, in one spelling where it can be made out. */
export declare function dateIn(text: string): string | undefined;
/** That date as YYYY-MM-DD, if it is beyond doubt. */
export declare function dayIn(text: string): string | undefined;
export declare const storyIn: (text: string) => string | undefined;
export declare const startsWithDate: (text: string) => boolean;
export declare const withoutLeadingDate: (text: string) => string;
/** What a heading says besides its date and its number. */
export declare function titleOf(heading: string): string;
/** Whether a heading's date tells when entries were tidied, not when they were written. */
export declare const isUpkeep: (heading: string) => boolean;
