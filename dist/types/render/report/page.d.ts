import type { Skipped } from "../../amendments/propose.js";
import { type Amendment } from "../../domain/amendment.js";
import type { Pattern } from "../../domain/pattern.js";
import type { Status } from "../../effects/status.js";
import { type SizePoint } from "./charts.js";
export interface Report extends Status {
    name: string;
    date: string;
    cycle: number;
    reflections: number;
    amendments: Amendment[];
    /** Patterns that have no amendment, each with why, unless the next retro would propose it. */
    watched: {
        pattern: Pattern;
        skip?: Skipped;
    }[];
    sizes: SizePoint[];
    files: {
        path: string;
        bytes: number;
        ours: number;
    }[];
    budgetBytes: number;
    repositoryUrl?: string;
    head?: string;
}
/** One file with no script. Its own policy forbids every request. */
export declare function reportPage(report: Report, style: string): string;
