import type { PlanContext } from "../amendments/work.js";
import { type Timeline } from "../effects/merges.js";
import { type Activity } from "../effects/pulls.js";
import { type PlaybookHistory } from "../evidence/playbook-history.js";
import type { Playbooks } from "../playbooks/library.js";
import { type TargetFinder } from "../playbooks/targets.js";
import type { Logs } from "./evidence.js";
import type { Loaded, Session } from "./session.js";
/** All that a plan is made from. */
export interface World extends Loaded {
    logs: Logs;
    /** Of the logs alone. */
    timeline: Timeline;
    /** Empty until `withActivity` has read it. */
    activity: Activity;
    playbooks: Playbooks;
    renames: Map<string, string>;
    targetOf: TargetFinder;
    context: PlanContext;
}
/** `given` stands in for what is stored. */
export declare function gather(session: Session, given?: Loaded): Promise<World>;
/** The world with its reviews and failed runs, for a run that looks for patterns or gives verdicts. */
export declare function withActivity(session: Session, world: World): Promise<World>;
/** Of the playbooks that there are, and of those that ever held a rule of ours. */
export declare function playbookHistory({ logger }: Session, { logs, playbooks, state, settings }: Pick<World, "logs" | "playbooks" | "state" | "settings">): Promise<PlaybookHistory>;
