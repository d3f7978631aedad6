type Range = readonly [start: number, end: number];
/** Where secretlint's recommended rules find a secret, in order. */
export declare function secretRanges(content: string): Range[];
export {};
