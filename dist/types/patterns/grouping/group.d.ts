import type { Group } from "../engine.js";
import type { Passage } from "../passages.js";
/** Gives the vectors of passages, in order; undefined for those that it cannot read. */
export type Meanings = (passages: readonly Passage[]) => Promise<(Float32Array | undefined)[]>;
export declare function groupPassages(passages: readonly Passage[], meaningsOf: Meanings): Promise<Group[]>;
