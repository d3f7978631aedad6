import type { Passage } from "../../evidence/passages.js";
import type { Engine, Group } from "../engine.js";
import { type ModelReader } from "./read.js";
/** The groups that a model finds in passages, each checked. What it did not read is grouped as with no model. */
export declare function readGroups(passages: readonly Passage[], engine: Engine, reader: ModelReader): Promise<{
    groups: Group[];
    wasRead: boolean;
}>;
