import { type Amendment, type State } from "../domain/amendment.js";
import { type Playbooks } from "../playbooks/library.js";
import { type TaggedRule } from "../playbooks/tags.js";
import { type PlanContext, type Work } from "./work.js";
export declare const idsInPlaybooks: ({ files }: Playbooks) => string[];
/** Whether a line with an amendment's id cannot have come from applying it as it stands. */
export declare const isNamesake: ({ text }: TaggedRule, amendment: Amendment) => boolean;
/** Gives an amendment a new id, wherever the state names it, so that its old one is free for the namesake. */
export declare function withNewId(state: State, amendment: Amendment, takenIds: ReadonlySet<string> | undefined): State;
/** A rule that got a new id, and whose line still has the old one. */
export declare const awaitsRetagging: (rule: Amendment, playbooks: Playbooks) => boolean;
/**
 * Gives each rule an id of its own. A thread and its branch keep theirs, so the line gets a new tag where there is one.
 * `unsettled` names the amendments whose threads may yet explain a line with other words.
 */
export declare function partNamesakes(given: Work, unsettled: ReadonlySet<string>, context: PlanContext): Work;
