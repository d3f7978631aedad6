import type { ChoiceWeights } from "./worth.js";
/** Written by `npm run train`. */
export declare const WEIGHTS: ChoiceWeights;
