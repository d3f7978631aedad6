import type { UnheededRule } from "../amendments/unheeded.js";
import type { WatchedLesson } from "../amendments/watched.js";
import { type Amendment, type State } from "../domain/amendment.js";
import type { Effect } from "../effects/effects.js";
export declare const DASHBOARD_TITLE = "Playbook dashboard";
export declare const DASHBOARD_LABEL = "playbook-dashboard";
/** What only a run that looked for patterns knows. */
export interface Outlook {
    watched: readonly WatchedLesson[];
    unheeded: readonly UnheededRule[];
    effects: readonly Effect[];
    /** The commit that the logs were read at. */
    head: string | undefined;
}
export interface DashboardView {
    state: State;
    /** Of an amendment's issue or PR. */
    numberOf: (amendment: Amendment) => number | undefined;
    outlook: Outlook | undefined;
    /** The marked parts of the body as it stands, for a run that has no outlook. */
    kept: ReadonlyMap<string, string>;
    repositoryUrl: string;
}
export declare const isEmpty: ({ amendments }: State, { watched, unheeded }: Outlook) => boolean;
/** It holds no clock, score or running total: any of them would have the issue edited at every run. */
export declare function dashboardBody(view: DashboardView): string;
