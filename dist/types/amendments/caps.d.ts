import type { Settings } from "../settings/schema.js";
import type { Objection } from "./checks.js";
/** What is taken so far. */
export interface Taken {
    /** Proposals that await review, those of this retro included. */
    pending: number;
    /** The role of each proposal of this retro. */
    roles: readonly string[];
}
/** Objects if there is no place for another proposal by `role`. */
export declare function objectionFromCaps(role: string, taken: Taken, settings: Settings): Objection | undefined;
