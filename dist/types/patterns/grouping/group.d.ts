import type { Passage } from "../../evidence/passages.js";
import type { Group } from "../engine.js";
/** Gives the vectors of passages, in order; undefined for those that it cannot read. */
export type Meanings = (passages: readonly Passage[]) => Promise<(Float32Array | undefined)[]>;
export declare function groupPassages(given: readonly Passage[], meaningsOf: Meanings): Promise<Group[]>;
