import type { Plan } from "../../amendments/plan.js";
import type { PlanContext } from "../../amendments/work.js";
import { type State } from "../../domain/amendment.js";
import type { News } from "./catch-up.js";
import type { Remote } from "./remote.js";
/** What catching up found, with the state that it was found for. */
export interface CaughtUp extends News {
    state: State;
    startedAt: string;
}
/** The cursor never passes a thread that is still owed something, so a run that dies after saving loses nothing. */
export declare function cursorFor(news: CaughtUp, next: State): string;
/** `leave` names amendments that another live run is about to deliver. True if something is left to record. */
export declare function publish(remote: Remote, news: CaughtUp, plan: Plan, context: PlanContext, leave: ReadonlySet<string>): Promise<boolean>;
