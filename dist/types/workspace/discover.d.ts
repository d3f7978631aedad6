import { type Candidate, type Findings } from "../amendments/candidates.js";
import type { Rewrite } from "../amendments/record.js";
import type { Work } from "../amendments/work.js";
import type { Pattern } from "../domain/pattern.js";
import type { LessonRequest } from "../domain/request.js";
import type { Usage } from "../domain/usage.js";
import type { Effect } from "../effects/effects.js";
import type { Outlook } from "../render/dashboard.js";
import { type World } from "./gather.js";
import type { Session } from "./session.js";
export interface Discovery extends Findings {
    patterns: Pattern[];
    /** The candidates that people asked for. */
    requested: Candidate[];
    effects: Effect[];
    rewrites: Rewrite[];
    /** What produced the patterns and the wording. */
    engine: string;
    usage?: Usage;
}
export interface DiscoverOptions {
    /** False puts no pattern in play but those that are asked for. */
    isRetro?: boolean;
    requests?: readonly LessonRequest[];
}
/** The candidates and enrich steps of a retro. */
export declare function discover(session: Session, world: World, { isRetro, requests }?: DiscoverOptions): Promise<Discovery>;
/** What the dashboard shows besides the state, once a plan has led to `work`. */
export declare function outlookOf(session: Session, { settings, targetOf, context, logs, activity }: World, found: Discovery, { state, playbooks }: Work): Promise<Outlook>;
