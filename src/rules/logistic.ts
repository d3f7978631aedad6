import { sum } from "../domain/collections.js";

/** A logistic regression over named features. */
export type Weights<F> = Record<keyof F | "bias", number>;

export function chanceOf<F extends Record<keyof F, number>>(features: F, weights: Weights<F>): number {
  const terms = (Object.keys(features) as (keyof F)[]).map((name) => features[name] * weights[name]);
  return 1 / (1 + Math.exp(-weights.bias - sum(terms)));
}
