import { type Amendment, type State } from "../domain/amendment.js";
import type { TargetFinder } from "../playbooks/targets.js";
import type { PlanContext, Work } from "./work.js";
/** Follows rules and proposals whose playbook was renamed, or whose line was moved to another. */
export declare function followMoves({ state, playbooks }: Work, renames: ReadonlyMap<string, string>, targetOf: TargetFinder): State;
/** Respects what people did to applied rules by hand. Only rules that we added ourselves carry a tag to look for. */
export declare function noticeHandEdits(work: Work, context: PlanContext): State;
/** Records edits that reached a playbook without us: through a compare link, or in a run that was killed half way. */
export declare function noticeLanded({ state, playbooks }: Work, context: PlanContext, unheard: ReadonlySet<string>): State;
/** Nobody has been asked about a proposal that was recorded in a checkout, so its wait starts when it is delivered. */
export declare function startWaits(state: State, context: PlanContext): State;
export declare function isOverdue(amendment: Amendment, context: PlanContext): boolean;
/** One reminder, then expiry. An approved proposal that awaits its merge stays. */
export declare function age(state: State, context: PlanContext, unheard: ReadonlySet<string>): State;
