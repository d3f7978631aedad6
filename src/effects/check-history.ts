import { type Amendment, isLiveRule } from "../domain/amendment.js";
import type { Check, Violation } from "../domain/check.js";
import { cleanText } from "../text/clean.js";
import { essenceOf } from "../text/tokens.js";

export interface CheckedCommit {
  sha: string;
  date: string;
  isByBot: boolean;
  /** The ids of the checks whose files it changes. */
  concerns: string[];
  violations: Violation[];
}

/** Today's `forbid` and `also` checks, applied to the newest commits of the default branch. */
export interface CheckHistory {
  checks: Check[];
  /** Oldest first. */
  commits: CheckedCommit[];
  /** Whether they go back to the first commit. */
  isWhole: boolean;
  /** By a check's id, the commit that brought it to the default branch. */
  arrivals: ReadonlyMap<string, string>;
}

export const NO_CHECKS: CheckHistory = { checks: [], commits: [], isWhole: true, arrivals: new Map() };

/** A diff cannot show whether a command was run. */
export const isCountable = ({ ran }: Check): boolean => ran === undefined;

export const isLiveCheck = ({ status, amendmentType }: Amendment): boolean =>
  status === "approved" && amendmentType === "add_check";

export const hasVerdict = (amendment: Amendment): boolean => isLiveRule(amendment) || isLiveCheck(amendment);

/** Whether a check is for a rule of ours: it has the rule's words, or was proposed for that rule. */
export function isFor(check: Check, rule: Amendment, amendments: readonly Amendment[]): boolean {
  const words = essenceOf(check.rule);
  return (
    (words !== "" && words === essenceOf(cleanText(rule.proposedText))) ||
    amendments.some(
      (each) => isLiveCheck(each) && each.check?.id === check.id && each.enforces?.amendmentId === rule.id,
    )
  );
}

export const violationsOf = ({ violations }: CheckedCommit, ids: readonly string[]): Violation[] =>
  violations.filter(({ check }) => ids.includes(check));

export const concernsAny = ({ concerns }: CheckedCommit, ids: readonly string[]): boolean =>
  concerns.some((id) => ids.includes(id));
