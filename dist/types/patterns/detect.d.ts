import type { State } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import type { Reflection } from "../domain/reflection.js";
import { type Engine } from "./engine.js";
import { type Lookback } from "./passages.js";
export interface DetectInput {
    reflections: readonly Reflection[];
    engine: Engine;
    state: State;
    lookback?: Lookback;
    /** The repository's files, and a way to ask which of some names were deleted. */
    files?: {
        paths: ReadonlySet<string>;
        deleted(names: string[]): Promise<string[]>;
    };
}
/** Every pattern, watched ones too, the best first. */
export declare function detectPatterns({ reflections, engine, state, lookback, files }: DetectInput): Promise<Pattern[]>;
