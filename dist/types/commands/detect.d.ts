import type { Pattern } from "../domain/pattern.js";
import type { Coverage } from "../domain/pull-request.js";
import { type PublicReflection } from "../domain/reflection.js";
import type { Usage } from "../domain/usage.js";
import type { Lookback } from "../evidence/passages.js";
import type { Options } from "../workspace/options.js";
export interface ReadingOptions extends Options {
    /** False leaves out entries that are no longer in the files. */
    history?: boolean;
}
export interface ReflectionsResult extends Coverage {
    reflections: PublicReflection[];
    warnings: string[];
}
/** Every reflection that the repository's sources give, oldest first. */
export declare function reflections(options?: ReadingOptions): Promise<ReflectionsResult>;
export interface DetectOptions extends ReadingOptions {
    lookback?: Lookback;
    minConfidence?: number;
}
export interface DetectResult extends Coverage {
    engine: string;
    /** Only where a chat model is set up. */
    usage?: Usage;
    patterns: Pattern[];
    /** Patterns above this confidence are proposed; the others are watched. */
    proposedAbove: number;
    warnings: string[];
}
/** The lessons that recur, the best first. */
export declare function detect(options?: DetectOptions): Promise<DetectResult>;
