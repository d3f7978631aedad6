import type { CommitGraph } from "../git/graph.js";
import type { Limits } from "../settings/schema.js";
import type { Past } from "./past.js";
/** When rules came into the playbooks. */
export interface PlaybookHistory {
    graph: CommitGraph;
    /** The commits that added the rule with this tag, or a line in these words, oldest first. */
    addedTag(id: string): Addition[];
    addedLine(line: string): Addition[];
}
export interface Addition {
    commit: string;
    date: string;
}
export declare const NO_PLAYBOOK_HISTORY: PlaybookHistory;
/** The index holds hashes of lines, and no text. */
export declare function readPlaybookHistory(past: Past, paths: readonly string[], limits: Limits): Promise<PlaybookHistory>;
