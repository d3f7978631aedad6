import type { Revision } from "../../evidence/entry.js";
import type { Gathered } from "../../evidence/gathered.js";
/** What a reader may see of a log. The values of a record are seen to one by one, once it is parsed. */
export declare const publicPartOf: (path: string, text: string) => string;
/** A file of records as it was written, without the private text in its values. It is fit to show, not to parse. */
export declare const shownRecords: (path: string, text: string) => string;
/**
 * History holds an entry as it was before someone marked it private, and would give it back as one that was trimmed.
 * `unmarked` is what today's logs would give without their tags, and `present` what they give.
 */
export declare function withoutMarkedLater(gathered: Gathered, present: readonly Revision[], unmarked: readonly Revision[]): Gathered;
