import type { Explanation } from "../sources/logs/explain/explanation.js";
export declare function explanationText({ file, unread, format, entries, roles, parts }: Explanation): string;
