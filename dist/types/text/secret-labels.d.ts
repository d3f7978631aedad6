export type Range = readonly [start: number, end: number];
export declare const CREDENTIAL: string;
/** Where a text gives a secret after its label, or in a table under or beside it. */
export declare const labelledSecrets: (text: string) => Range[];
