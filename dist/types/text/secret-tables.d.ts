import { type Range } from "./secret-assignments.js";
/** Where a Markdown table gives a secret, under a heading that names one or beside a cell that does. */
export declare function secretsInTables(text: string): Range[];
