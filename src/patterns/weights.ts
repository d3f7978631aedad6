import type { ChoiceWeights } from "./worth.js";

/** Written by `npm run train`. */
export const WEIGHTS: ChoiceWeights = {
  quote: {
    bias: -0.58,
    general: 2.23,
    covers: 0.43,
    whenFirst: 1.03,
    leads: 0.02,
    governed: -0.44,
    advice: -0.14,
    contrast: 0.67,
    ownNames: -1.15,
    length: -0.87,
    terse: -0.81,
  },
  worth: {
    bias: -4,
    tightness: 0.28,
    instructing: 0.8,
    advised: 1.42,
    hasWhen: 0.48,
    ownNames: -0.04,
    wording: 1.52,
  },
};
