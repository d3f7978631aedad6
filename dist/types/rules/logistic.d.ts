/** A logistic regression over named features. */
export type Weights<F> = Record<keyof F | "bias", number>;
export declare function chanceOf<F extends Record<keyof F, number>>(features: F, weights: Weights<F>): number;
