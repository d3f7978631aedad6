import type { State } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import { type Reflection } from "../domain/reflection.js";
import { type Lookback } from "../evidence/passages.js";
import type { Engine } from "./engine.js";
import type { ChoiceWeights } from "./worth.js";
export interface DetectInput {
    reflections: readonly Reflection[];
    engine: Engine;
    state: State;
    lookback?: Lookback;
    /** Finds the groups instead of the engine. */
    group?: Engine["group"];
    /** Other than those that were trained, for cross-validation. */
    weights?: ChoiceWeights;
    /** The repository's files, and a way to ask which of some names were deleted. */
    files?: {
        paths: ReadonlySet<string>;
        deleted(names: string[]): Promise<string[]>;
    };
}
/**
 * Every pattern, watched ones too, the best first. Each source is searched alone: its episodes are of another kind,
 * and a thousand remarks would otherwise change what is found in a log.
 */
export declare function detectPatterns(input: DetectInput): Promise<Pattern[]>;
