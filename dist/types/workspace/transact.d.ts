import type { Decision } from "../amendments/decide.js";
import { type Plan } from "../amendments/plan.js";
import { type Amendment, type State } from "../domain/amendment.js";
import type { LessonRequest } from "../domain/request.js";
import { type Discovery } from "./discover.js";
import { type World } from "./gather.js";
import type { Session } from "./session.js";
export interface Intent {
    /** The caller's own decisions. If one cannot be carried out, nothing is written. */
    decisions?: Decision[];
    /** The caller's own request. If it cannot be carried out, nothing is written. */
    request?: LessonRequest;
    /** Whether to propose what recurs. */
    isRetro?: (world: World) => boolean;
    /** Throws if the plan is not what the caller wanted. */
    check?: (plan: Plan) => unknown;
}
export interface Transaction {
    /** As it was when the plan was made. */
    world: World;
    plan: Plan;
    /** Undefined if no patterns were looked for. */
    found: Discovery | undefined;
    /** As it is now, with issue numbers. */
    state: State;
    /** The amendments whose status this run changed. */
    moved: Amendment[];
}
/** Gathers, plans and applies; then follows up in the same run, since what our token does starts no workflow. */
export declare function transact(session: Session, intent: Intent): Promise<Transaction>;
