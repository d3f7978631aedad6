import { chanceOf } from "../../src/rules/logistic.js";

export interface Example {
  features: Record<string, number>;
  isRight: boolean;
  weight: number;
}

const ROUNDS = 800;
const STEP = 1.5;

/** Fits a logistic regression by gradient descent, with a unit Gaussian prior on each weight but the bias. */
export function fit(examples: Example[]): Record<string, number> {
  const names = Object.keys(examples[0].features);
  const total = examples.reduce((sum, { weight }) => sum + weight, 0);
  const weights = Object.fromEntries(["bias", ...names].map((name) => [name, 0]));
  for (let round = 0; round < ROUNDS; round++) {
    const slopes = { ...weights, bias: 0 };
    for (const { features, isRight, weight } of examples) {
      const error = weight * (chanceOf(features, weights) - Number(isRight));
      slopes.bias += error;
      for (const name of names) slopes[name] += error * features[name];
    }
    for (const name of Object.keys(weights)) weights[name] -= (STEP * slopes[name]) / total;
  }
  return Object.fromEntries(Object.entries(weights).map(([name, value]) => [name, Number(value.toFixed(2))]));
}
