import type { ChoiceWeights } from "./worth.js";

/** Written by `npm run train`. */
export const WEIGHTS: ChoiceWeights = {
  quote: {
    bias: -2.55,
    general: 1.06,
    covers: 1.38,
    whenFirst: 0.57,
    leads: 0.25,
    governed: -0.5,
    advice: 0.58,
    contrast: 0.54,
    ownNames: -0.96,
    length: -1.66,
    terse: -1.09,
  },
  worth: {
    bias: -2.87,
    tightness: 0.9,
    instructing: 1.1,
    advised: 1.69,
    hasWhen: 0.36,
    ownNames: -0.22,
  },
};
