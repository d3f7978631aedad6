import type { Amendment } from "../domain/amendment.js";
/** A comment of ours. Its text is Markdown, with outside text escaped already. */
export declare const noticeBody: (topics: readonly string[], text: string) => string;
export declare const REMINDER = "Reminder: this amendment still awaits a decision. Comment `/approve-amendment` or `/reject-amendment REASON`; otherwise it will expire.";
export declare function closingNotice({ status, reviewNotes, unreviewed, amendmentType }: Amendment): string;
