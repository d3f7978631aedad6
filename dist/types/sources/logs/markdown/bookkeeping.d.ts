/** Whether a text says what to do, whatever its label calls it. */
export declare const instructs: (text: string) => boolean;
/** "9/10", "120 ms → 45 ms", "#47". */
export declare const isMeasure: (text: string) => boolean;
/** Whether a labelled value keeps the log's books, and tells nothing of the lesson. */
export declare function isBookkeeping(label: string, value: string): boolean;
