import { type NameKind } from "./secret-names.js";
import { type Tie } from "./secret-values.js";
export type Range = readonly [start: number, end: number];
/** Where a text gives a secret after its name. A value that stays is searched too: an address may hold `?password=`. */
export declare function assignedSecrets(text: string): Range[];
/** The value that starts at `at`, without its quotes, if it is a secret. */
export declare function secretAt(text: string, at: number, kind: NameKind, tie: Tie): Range | undefined;
