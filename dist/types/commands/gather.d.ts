import type { PlanContext } from "../amendments/work.js";
import { type Playbooks } from "../playbooks/library.js";
import { type TargetFinder } from "../playbooks/targets.js";
import type { Logs } from "../reflections/read.js";
import type { Loaded, Session } from "./session.js";
/** All that a plan is made from. */
export interface World extends Loaded {
    logs: Logs;
    playbooks: Playbooks;
    renames: Map<string, string>;
    targetOf: TargetFinder;
    context: PlanContext;
}
export declare function gather(session: Session): Promise<World>;
