import { type InputKind } from "../coaching/input.js";
import type { Limits } from "../settings/schema.js";
import type { Root } from "./root.js";
/**
 * A value as it is; of a string, the JSON in it, in the file that it names, or for `-` on standard input. A path is
 * looked for from the folder that the caller named, then from the current one, then from the repository's root.
 */
export declare function readInput(given: unknown, kind: InputKind, root: Root, limits: Limits): Promise<unknown>;
