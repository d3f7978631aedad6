import { type Outcome } from "../domain/reflection.js";
import { type PublicReflection } from "./detect.js";
import type { Options } from "./options.js";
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
/** Adds one reflection to `reflections.jsonl`. Parallel calls are safe. */
export declare function reflect(options: ReflectOptions): Promise<PublicReflection>;
