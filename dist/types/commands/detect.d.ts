import type { Pattern } from "../domain/pattern.js";
import type { Reflection } from "../domain/reflection.js";
import type { Usage } from "../domain/usage.js";
import type { Lookback } from "../patterns/passages.js";
import type { Options } from "./options.js";
export interface ReadingOptions extends Options {
    /** False leaves out entries that are no longer in the files. */
    history?: boolean;
}
export interface ReflectionsResult {
    reflections: PublicReflection[];
    warnings: string[];
}
export type PublicReflection = Pick<Reflection, "id" | "role" | "cycle" | "outcome" | "file" | "line" | "commit"> & {
    statements: Pick<Reflection["statements"][number], "kind" | "text">[];
};
export declare function publicReflection({ id, role, cycle, outcome, file, line, commit, statements, }: Reflection): PublicReflection;
/** Every reflection in the repository's logs, oldest first. */
export declare function reflections(options?: ReadingOptions): Promise<ReflectionsResult>;
export interface DetectOptions extends ReadingOptions {
    lookback?: Lookback;
    minConfidence?: number;
}
export interface DetectResult {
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
