import { Refusal } from "../../github/errors.js";
import type { Remote } from "./remote.js";
/** `what` continues "Could not". */
export declare const couldNot: (what: string, { error }: Refusal) => string;
/** Does one thing that the rest of the run can do without. If GitHub refuses it, this warns and gives false. */
export declare function attempt({ logger }: Remote, what: string, work: Promise<unknown>): Promise<boolean>;
/** What a person can do when one of our own branches is refused. */
export declare function fixForBranches({ github }: Remote): Promise<string>;
