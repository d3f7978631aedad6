import type { Pattern } from "../domain/pattern.js";
import type { Reflection } from "../domain/reflection.js";
import { type Lookback } from "../evidence/passages.js";
import type { Engine } from "./engine.js";
import type { ChoiceWeights } from "./worth.js";
/** What reviewers keep asking for. */
export declare function inReviews(remarks: readonly Reflection[], lookback: Lookback, group: Engine["group"], weights: ChoiceWeights): Promise<Pattern[]>;
/** The checks that keep failing. One command is one lesson, so nothing is left to judge. */
export declare function inFailedRuns(failures: readonly Reflection[], weights: ChoiceWeights): Pattern[];
