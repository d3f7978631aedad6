import { type Outcome, type PublicReflection } from "../domain/reflection.js";
import type { Options } from "../workspace/options.js";
export interface ReflectOptions extends Options {
    role: string;
    /** Default: success. */
    outcome?: Outcome;
    worked?: string;
    improve?: string;
    lesson?: string;
    /** For teams that number their own cycles. */
    cycle?: number;
}
/** Adds one reflection to `reflections.jsonl`. Parallel calls are safe. It reads no history. */
export declare function reflect(options: ReflectOptions): Promise<PublicReflection>;
