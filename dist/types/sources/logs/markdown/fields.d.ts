/** What a label, a heading or a column says its text is. `status` is the report around a lesson. */
export type Field = "lesson" | "advice" | "problem" | "worked" | "status";
/** Case, emoji, emphasis and asides do not count. */
export declare const plainName: (label: string) => string;
export declare const fieldNamed: (key: string) => Field | undefined;
export declare const DATE_LABEL: RegExp;
