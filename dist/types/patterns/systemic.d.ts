import type { Passage } from "../evidence/passages.js";
import type { Group } from "./engine.js";
export declare function isSystemic(passages: readonly Passage[]): boolean;
/** A failure that was found on three features when it was recorded is one group, whatever the engine made of it. */
export declare function withSystemic(groups: readonly Group[], passages: readonly Passage[]): Group[];
