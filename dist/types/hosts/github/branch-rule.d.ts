import type { Amendment } from "../../domain/amendment.js";
import type { Actor } from "../../github/people.js";
import type { Remote } from "./remote.js";
/** The words that a commit has for the rule that an amendment adds or removes. */
export declare function ruleAt(remote: Remote, commit: string, amendment: Amendment): Promise<string | undefined>;
/** Who pushed the words that the rule has at `head`, if GitHub tells. A commit's author is whatever its maker typed. */
export declare function whoWroteRule(remote: Remote, head: string, amendment: Amendment): Promise<Actor | undefined>;
/** Whether all that parts two commits is that the second gives the rule its present words. */
export declare function isRewordingOf(remote: Remote, { from, to }: {
    from: string;
    to: string;
}, amendment: Amendment): Promise<boolean>;
