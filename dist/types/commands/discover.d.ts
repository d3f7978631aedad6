import { type Findings } from "../amendments/candidates.js";
import type { Pattern } from "../domain/pattern.js";
import type { Usage } from "../domain/usage.js";
import { type DetectInput } from "../patterns/detect.js";
import type { World } from "./gather.js";
import type { Session } from "./session.js";
import type { Effect } from "../effects/effects.js";
export interface Discovery extends Findings {
    patterns: Pattern[];
    effects: Effect[];
    /** What produced the patterns and the wording. */
    engine: string;
    usage?: Usage;
}
export interface DiscoverOptions {
    /** Puts a watched pattern in play. */
    onlyId?: string;
    /** How many decisions the same run carries out. */
    decisions?: number;
}
/** The candidates and enrich steps of a retro. */
export declare function discover(session: Session, world: World, { onlyId, decisions }?: DiscoverOptions): Promise<Discovery>;
export declare const filesIn: ({ dir, worktree }: Session) => DetectInput["files"];
