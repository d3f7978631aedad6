import type { Amendment, Clock, State } from "../domain/amendment.js";
export interface Moment {
    at: string | undefined;
    cycle: number;
}
export interface Wait {
    cycles: number;
    days: number;
}
/** Records written by hand give their cycle only in the id. */
export declare function proposedMoment({ id, proposedAt, proposedCycle }: Amendment): Moment;
/** When an amendment was rejected or rolled back. */
export declare function refusedMoment(amendment: Amendment, state: State): Moment;
/** How many of the pull requests that were read were opened after a time. */
export declare function pullsSince(time: string | undefined, { pulls }: Clock): number;
/** What is left of a wait, or undefined once it is over. It needs both cycles and days: a cycle can take minutes. */
export declare function remaining(wait: Wait, since: Moment, clock: Clock): Wait | undefined;
export declare function describeWait({ cycles, days }: Wait): string;
