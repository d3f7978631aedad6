/** Fisher's one-sided test: the chance that the first sample has this many hits or more, if both have one rate. */
export declare function chanceOfExcess(hits: number, size: number, otherHits: number, otherSize: number): number;
