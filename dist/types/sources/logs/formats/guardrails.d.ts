import type { Reader } from "../format.js";
/** Ralph's signs. Where a sign's title is the rule, its instruction only explains it. */
export declare const readGuardrails: Reader;
