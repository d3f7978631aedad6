import type { Plan } from "../../amendments/plan.js";
import { type State } from "../../domain/amendment.js";
import type { Settings } from "../../settings/schema.js";
import type { Published } from "../host.js";
import type { CaughtUp } from "./catch-up.js";
import type { Remote } from "./remote.js";
/** The cursor never passes a thread that is unread or still owed something, so a run that dies loses nothing. */
export declare function cursorFor(news: CaughtUp, next: State): string | undefined;
/** `leave` names amendments that another live run is about to deliver. */
export declare function publish(remote: Remote, news: CaughtUp, plan: Plan, settings: Settings, leave: ReadonlySet<string>): Promise<Published>;
