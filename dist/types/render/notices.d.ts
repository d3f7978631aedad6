import type { Amendment } from "../domain/amendment.js";
/** A comment of ours. Its text is Markdown, with outside text escaped already. */
export declare const noticeBody: (topics: readonly string[], text: string) => string;
export declare const REMINDER = "Reminder: this amendment still awaits a decision. Comment `/approve-amendment` or `/reject-amendment REASON`; otherwise it will expire.";
export declare function closingNotice({ status, reviewNotes, unreviewed, amendmentType }: Amendment): string;
export declare const PROPOSE_ELSEWHERE = "This command works on the dashboard. To change this proposal's words, comment `/modify-amendment NEW TEXT`.";
export declare const DASHBOARD_USAGE = "Nothing was changed. Here, comment `/propose-amendment PATTERN_ID [TEXT]` or `/reject-amendment PATTERN_ID [--never] REASON`, with an id from the list above. A proposal is decided on its own issue or pull request.";
export declare const DUPLICATE_DASHBOARD: string;
