import { type Findings } from "../amendments/candidates.js";
import type { Pattern } from "../domain/pattern.js";
import type { Engine } from "../patterns/engine.js";
import type { World } from "./gather.js";
import type { Session } from "./session.js";
export interface Discovery extends Findings {
    patterns: Pattern[];
    engine: Engine;
}
/** The candidates and enrich steps of a retro. `onlyId` puts a watched pattern in play. */
export declare function discover(session: Session, world: World, onlyId?: string): Promise<Discovery>;
