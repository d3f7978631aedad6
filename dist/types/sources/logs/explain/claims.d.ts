import type { Entry } from "../../../evidence/entry.js";
import type { Limits } from "../../../settings/schema.js";
import type { Log } from "../discovery.js";
import type { Reason, Taken } from "./explanation.js";
/** Words that a reader took from the file, and what became of them. */
export interface Claim extends Taken {
    line: number;
    /** Of the words as the reader gave them. */
    essence: string;
    dropped?: Reason;
}
export interface Judged {
    /** Its first line, or that of a statement above it. */
    start: number;
    role: string;
    counts: boolean;
    claims: Claim[];
}
/** Puts an entry through the same cleaning as any reading does. */
export declare function judge(entry: Entry, log: Log, limits: Limits): Judged;
