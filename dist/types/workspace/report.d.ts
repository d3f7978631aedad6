import type { Skipped } from "../amendments/propose.js";
import { type State } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import type { Status } from "../effects/status.js";
import type { Playbooks } from "../playbooks/library.js";
import type { World } from "./gather.js";
import type { Session } from "./session.js";
interface Standing {
    state: State;
    playbooks: Playbooks;
    status: Status;
    patterns: readonly Pattern[];
    skipped: readonly Skipped[];
}
export declare function writeReport(session: Session, world: World, { state, playbooks, status, patterns, skipped }: Standing, out: string): Promise<string>;
export {};
