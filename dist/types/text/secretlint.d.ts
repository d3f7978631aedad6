import type { Range } from "./secret-assignments.js";
/** Where secretlint's recommended rules find a secret, in order. */
export declare function secretRanges(content: string): Range[];
