import { type Skipped } from "../amendments/propose.js";
import type { State } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import type { Playbooks } from "../playbooks/library.js";
import type { Status } from "../render/status.js";
import { type World } from "./gather.js";
import type { Options } from "./options.js";
import { type Session } from "./session.js";
export interface ReportResult extends Status {
    file: string;
}
/** Writes the dashboard, as one HTML file, to `out`. */
export declare function report(options: Options & {
    out: string;
}): Promise<ReportResult>;
interface Standing {
    state: State;
    playbooks: Playbooks;
    status: Status;
    patterns: readonly Pattern[];
    skipped: readonly Skipped[];
}
export declare function writeReport(session: Session, world: World, { state, playbooks, status, patterns, skipped }: Standing, out: string): Promise<string>;
export {};
