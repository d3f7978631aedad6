import type { ChoiceWeights } from "./worth.js";

/** Written by `npm run train`. */
export const WEIGHTS: ChoiceWeights = {
  quote: {
    bias: -0.29,
    general: 2.2,
    covers: 0.22,
    whenFirst: 1.04,
    leads: -0.07,
    governed: -0.2,
    advice: -0.11,
    contrast: 0.7,
    ownNames: -1,
    length: -1.01,
    terse: -0.81,
  },
  worth: {
    bias: -3.92,
    tightness: 0.38,
    instructing: 0.93,
    advised: 1.45,
    hasWhen: 0.46,
    ownNames: 0.07,
    wording: 1.31,
  },
};
