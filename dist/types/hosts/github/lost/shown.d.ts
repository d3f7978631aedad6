import type { Thread } from "../../../github/threads.js";
import type { Playbooks } from "../../../playbooks/library.js";
import { type ProposalMarker } from "../../../render/markers.js";
import type { ProposalRecord } from "./record.js";
/**
 * For a proposal with no hidden record, as the first release wrote them: what it shows. A repository's own template may
 * show little, and a reviewer may have edited it, so a reading that fits the marker's hash comes before any other.
 */
export declare function shownIn({ title, body }: Thread, marker: ProposalMarker, playbooks: Playbooks, role: string): ProposalRecord;
