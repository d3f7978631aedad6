import { type InputKind } from "../coaching/input.js";
import type { Limits } from "../settings/schema.js";
/**
 * A value as it is; of a string, the JSON in it, in the file that it names, or for `-` on standard input. A path is
 * looked for in the repository first, then from the current folder.
 */
export declare function readInput(given: unknown, kind: InputKind, dir: string, limits: Limits): Promise<unknown>;
