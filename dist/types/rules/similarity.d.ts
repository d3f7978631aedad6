/** How alike two texts are, on a scale that every engine shares. */
export type Similarity = (a: string, b: string) => number;
/** From here up, two texts speak of the same thing. */
export declare const RELATED = 0.3;
/** From here up, they give the same rule, or its opposite. */
export declare const SAME = 0.6;
