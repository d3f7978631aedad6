import type { Amendment, Clock, State } from "../domain/amendment.js";
import { unique } from "../domain/collections.js";
import { DAY_MS } from "../domain/time.js";
import { plural } from "../text/format.js";

export interface Moment {
  at: string | undefined;
  cycle: number;
}

export interface Wait {
  cycles: number;
  days: number;
}

/** Records written by hand give their cycle only in the id. */
export function proposedMoment({ id, proposedAt, proposedCycle }: Amendment): Moment {
  return { at: proposedAt, cycle: proposedCycle ?? Number(/^amend-(\d+)-/.exec(id)?.[1] ?? 0) };
}

/** When an amendment was rejected or rolled back. */
export function refusedMoment(amendment: Amendment, state: State): Moment {
  const rollback = state.rollbacks.findLast(({ amendmentId }) => amendmentId === amendment.id);
  const proposed = proposedMoment(amendment);
  return {
    at: rollback?.rolledBackAt ?? amendment.reviewedAt ?? proposed.at,
    cycle: rollback?.rolledBackCycle ?? amendment.reviewedCycle ?? proposed.cycle,
  };
}

/** The work since a time that no log counts: the pull requests that were opened, or the days with a commit. */
export function workSince(time: string | undefined, { pulls = [], commitTimes = [] }: Clock): number {
  const isLater = (at: string) => Date.parse(at) > Date.parse(time ?? "");
  const opened = pulls.filter(({ openedAt }) => isLater(openedAt)).map(({ number }) => number);
  return unique(opened).length + unique(commitTimes.filter(isLater).map((at) => at.slice(0, 10))).length;
}

/** What is left of a wait, or undefined once it is over. It needs both cycles and days: a cycle can take minutes. */
export function remaining(wait: Wait, since: Moment, clock: Clock): Wait | undefined {
  const { now, cycle } = clock;
  const start = Date.parse(since.at ?? "");
  const days = Number.isNaN(start) ? 0 : Math.ceil(wait.days - Math.max(0, now.getTime() - start) / DAY_MS);
  const passed = Math.max(0, cycle - since.cycle) + workSince(since.at, clock);
  const left = { cycles: Math.max(0, wait.cycles - passed), days: Math.max(0, days) };
  return left.cycles || left.days ? left : undefined;
}

export function describeWait({ cycles, days }: Wait): string {
  return [cycles && plural(cycles, "cycle"), days && plural(days, "day")].filter(Boolean).join(" and ");
}
