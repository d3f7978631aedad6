import type { SkipReason } from "../amendments/checks.js";
import { byFrequency } from "../domain/collections.js";

const MOST_SHOWN = 10;
/** A list this short is quicker to read than to unfold. */
const NOT_WORTH_FOLDING = 5;

/** What a person can settle at once: by proposing it, wording it, making room, or looking at what it clashes with. */
const PROMISING = new Set<SkipReason | undefined>([
  undefined,
  "low-confidence",
  "needs-wording",
  "not-followed",
  "unconfirmed",
  "failed-checks",
  "pending-cap",
  "role-cap",
  "budget",
  "no-playbook",
  "contradiction",
  "similar",
  "unsafe",
]);

export interface Folded<T> {
  shown: T[];
  rest: T[];
}

/** Parts a list that is best first into the promising and the rest. `reasonOf` says why one is not proposed. */
export function promisingFirst<T>(items: readonly T[], reasonOf: (item: T) => SkipReason | undefined): Folded<T> {
  const promising = items.filter((item) => PROMISING.has(reasonOf(item)));
  const all = [...promising, ...items.filter((item) => !PROMISING.has(reasonOf(item)))];
  const count = all.length <= NOT_WORTH_FOLDING ? all.length : Math.min(MOST_SHOWN, promising.length);
  return { shown: all.slice(0, count), rest: all.slice(count) };
}

const PLAIN: Partial<Record<SkipReason, string>> = {
  "low-confidence": "seen too seldom",
  "needs-wording": "in need of wording",
  "failed-checks": "in words that failed the checks",
  stale: "not seen lately",
  "missing-files": "about files that are gone",
  reversed: "reversed since",
  "not-followed": "written down and not followed",
  duplicate: "in a playbook already",
  similar: "close to another rule",
  "empty-advice": "with nothing to do",
};

/** Such as "12 not seen lately, 3 in need of wording". */
export function tally(reasons: readonly (SkipReason | undefined)[]): string {
  const words = reasons.map((reason) => (reason ? (PLAIN[reason] ?? reason.replaceAll("-", " ")) : "ready to propose"));
  return byFrequency(words)
    .map((word) => `${words.filter((each) => each === word).length} ${word}`)
    .join(", ");
}

export const UNUSED = "Also in the model's answer";

export const NEEDS_WORDING = "no passage of its evidence can stand as its rule, so this is only its best quote";

/** A reason's name and its detail. Most names are plain enough with their detail beside them. */
export const reasonInWords = ({ reason, detail }: { reason: SkipReason; detail: string }): string =>
  reason === "needs-wording" ? `needs wording: ${NEEDS_WORDING}` : `${reason}: ${detail}`;
