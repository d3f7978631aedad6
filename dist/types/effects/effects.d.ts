import type { Amendment } from "../domain/amendment.js";
import type { Evidence } from "../domain/pattern.js";
import { type Reflection } from "../domain/reflection.js";
import { type Engine } from "../patterns/engine.js";
import { type Reasoned } from "./verdict.js";
/** What became of a lesson after its rule was merged. */
export interface Effect extends Reasoned {
    id: string;
    /** The reflections that brought the lesson back, and those that ended blocked or partial. */
    recurrences: Evidence[];
    setbacks: Evidence[];
    /** Null while the lesson has not come back. */
    cyclesUntilRecurrence: number | null;
}
/** An effect for each of `rules`. Comparing may take a model; the rest is arithmetic. */
export declare function measureEffects(rules: readonly Amendment[], reflections: readonly Reflection[], engine: Engine): Promise<Effect[]>;
