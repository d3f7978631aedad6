import type { Violation } from "../domain/check.js";
import { groupBy } from "../domain/collections.js";
import { type CheckHistory, concernsAny, violationsOf } from "./check-history.js";

/** How many of the newest commits rank the rules. */
export const RECENT = 300;

export interface BrokenRule {
  rule: string;
  checks: string[];
  /** The commits to its checks' files, oldest first, each with its first violation. */
  commits: { date: string; violation?: Violation }[];
  /** How many of them have one. */
  broken: number;
  /** When its first check was merged, if that is among the commits that were read. */
  checkedSince?: string;
}

export interface Breaches {
  /** Of each commit that was read. With no check, none is. */
  dates: string[];
  /** Those that a commit broke, the most broken first. */
  rules: BrokenRule[];
}

/** Undefined where the checks or the commits cannot be read. */
export function mostBroken(history: CheckHistory | undefined): Breaches | undefined {
  if (!history || (history.checks.length && !history.commits.length)) return undefined;
  const recent = history.commits.slice(-RECENT);
  const rules = [...groupBy(history.checks, ({ rule }) => rule)].map(([rule, checks]): BrokenRule => {
    const ids = checks.map(({ id }) => id);
    const commits = recent
      .filter((commit) => concernsAny(commit, ids))
      .map((commit) => ({ date: commit.date, violation: violationsOf(commit, ids)[0] }));
    const arrivals = ids.map((id) => history.arrivals.get(id));
    // A check that is older than the commits has no place among them.
    const isInSight = arrivals.every((sha) => sha === undefined || recent.some((each) => each.sha === sha));
    const checkedSince = isInSight ? recent.find(({ sha }) => arrivals.includes(sha))?.date : undefined;
    return { rule, checks: ids, commits, broken: commits.filter(({ violation }) => violation).length, checkedSince };
  });
  return {
    dates: recent.map(({ date }) => date),
    rules: rules.filter(({ broken }) => broken).sort((a, b) => b.broken - a.broken),
  };
}
