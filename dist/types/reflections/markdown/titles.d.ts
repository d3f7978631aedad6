/** A date in any usual spelling. It only marks an entry: journals invent too many dates to order by them. */
export declare const hasDate: (text: string) => boolean;
export declare const startsWithDate: (text: string) => boolean;
export declare const withoutLeadingDate: (text: string) => string;
/** What a heading says besides its date and its number. */
export declare function titleOf(heading: string): string;
