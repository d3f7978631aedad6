import type { State } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import type { Reflection } from "../domain/reflection.js";
import type { Lookback } from "../evidence/passages.js";
import { type DetectInput } from "../patterns/detect.js";
import type { WrittenRule } from "../playbooks/rules.js";
import type { Settings } from "../settings/schema.js";
import type { Session } from "./session.js";
export interface FoundPatterns {
    patterns: Pattern[];
    /** What found them. */
    engine: string;
}
export interface PatternSearch {
    reflections: readonly Reflection[];
    state: State;
    settings: Settings;
    /** Loaded only for a model. */
    writtenRules: () => Promise<readonly WrittenRule[]>;
    lookback?: Lookback;
}
/** The lessons that recur: as a model reads them if there is one, else by their words. */
export declare function findPatterns(session: Session, search: PatternSearch): Promise<FoundPatterns>;
export declare const filesIn: ({ dir, worktree }: Session) => DetectInput["files"];
