import type { Amendment } from "../domain/amendment.js";
import type { Evidence } from "../domain/pattern.js";
import type { PullRecord } from "../domain/pull-request.js";
import { type Reflection } from "../domain/reflection.js";
import type { Chat } from "../models/chat.js";
import type { Engine } from "../patterns/engine.js";
import type { Sides } from "./merges.js";
import { type Reasoned } from "./verdict.js";
/** What became of a lesson after its rule was merged. */
export interface Effect extends Reasoned {
    id: string;
    /** The episodes that brought the lesson back, and those that ended blocked or partial. */
    recurrences: Evidence[];
    setbacks: Evidence[];
    /** Null while the lesson has not come back. */
    cyclesUntilRecurrence: number | null;
    /** For a rule from reviews or failed runs. */
    pulls?: PullRecord;
}
export interface Measures {
    reflections: readonly Reflection[];
    sidesOf: (rule: Amendment) => Sides;
    engine: Engine;
    /** Judges the rules that a model found, and those that words call working. */
    chat?: Chat;
}
/** An effect for each of `rules`. Matching may take a model; the rest is arithmetic. */
export declare function measureEffects(rules: readonly Amendment[], { reflections, sidesOf, engine, chat }: Measures): Promise<Effect[]>;
