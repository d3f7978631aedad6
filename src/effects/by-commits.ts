import { type Amendment, isLiveRule } from "../domain/amendment.js";
import { BEFORE, type Judgement, type Observation, type Tally } from "../domain/effect.js";
import type { Evidence } from "../domain/pattern.js";
import { plural } from "../text/format.js";
import {
  type CheckedCommit,
  type CheckHistory,
  concernsAny,
  isCountable,
  isFor,
  isLiveCheck,
  violationsOf,
} from "./check-history.js";
import type { Effect } from "./effects.js";
import { judge, type Reasoned, type Wording } from "./verdict.js";

/** Rules are picked after a spike, so a history that is cut off nearer to the merge than this may show only the spike. */
const LEAST_LEAD = 300;

const WORDING: Wording = {
  terms: {
    unit: "relevant commit",
    counts: (before, after) =>
      `Broken in ${before.hits} of ${plural(before.of, "relevant commit")} before, in ${after.hits} of ${after.of} since`,
  },
  verdicts: {},
};

const OUT_OF_SIGHT = "The commits before the merge are too old to be read, or this clone lacks them";

const observed = (isBroken: boolean): Observation => ({
  ...{ others: 0, rated: 0, setbacks: 0, statements: 0, worked: 0 },
  recurrences: Number(isBroken),
});

/** Spread evenly, as a run of them would count as a burst. */
const replayed = ({ reflections: counted, recurrences }: Tally) =>
  Array.from({ length: counted }, (_, at) => observed((at * recurrences) % counted < recurrences));

const NOTHING = judge([], [], false);

const effectOf = (id: string, reasoned: Reasoned, recurrences: Evidence[] = []): Effect => ({
  ...{ id, ...reasoned, recurrences },
  setbacks: [],
  cyclesUntilRecurrence: null,
});

const saying = (explanation: string, { verdict, before, after, checks }: Judgement): Reasoned => ({
  ...{ verdict, before, after, checks, explanation },
  moreNeeded: null,
});

function onRecord(why: string, record: Judgement): Reasoned {
  const count = ({ recurrences, reflections }: Tally) => ({ hits: recurrences, of: reflections });
  const counts = WORDING.terms.counts(count(record.before), count(record.after));
  return saying(`${why}, so this is the verdict on record. ${counts}.`, record);
}

function evidenceIn(commit: CheckedCommit, ids: readonly string[]): Evidence[] {
  const { sha, date } = commit;
  return violationsOf(commit, ids)
    .slice(0, 1)
    .map(({ check, file, line, text = `${file} changed without the file that goes with it.` }) => ({
      ...{ id: sha, passageId: sha, commit: sha, observedAt: date, file, line, text },
      ...{ source: "commits", role: check, cycle: 0, outcome: null, kind: "improve" },
    }));
}

/** With its baseline out of sight, a verdict may stay as it is recorded or get worse, but never become `working`. */
function withoutBaseline(later: readonly Observation[], seen: Reasoned, record: Judgement | undefined): Reasoned {
  const unclear = (counted: Judgement) => saying(`${OUT_OF_SIGHT}.`, { ...counted, verdict: "unclear" });
  if (!record?.before.reflections) return unclear(seen);
  const now = judge(replayed(record.before), later, false, false, WORDING);
  if (now.verdict === "ignored") return now;
  const stands = now.verdict === "too-early" || (record.verdict === "working" && now.verdict === "working");
  return stands ? onRecord(OUT_OF_SIGHT, record) : unclear(now);
}

/** Up to the first that is later: a commit that keeps an old date, as after a fast-forward, moves no other. */
function countUpTo(time: string | undefined, commits: readonly CheckedCommit[]): number {
  if (!time) return 0;
  const first = commits.findIndex(({ date }) => Date.parse(date) > Date.parse(time));
  return first < 0 ? commits.length : first;
}

/** Judges by the commits to the files of the checks `ids`, around the latest of their merges and that of `rule`. */
function counted(subject: Amendment, ids: string[], rule: Amendment | undefined, history: CheckHistory): Effect {
  const { commits, arrivals, isWhole } = history;
  const lead = Math.max(
    1 + commits.findLastIndex(({ sha }) => ids.some((id) => arrivals.get(id) === sha)),
    countUpTo(rule?.merge?.at ?? rule?.reviewedAt, commits),
  );
  // Bots read no playbook, and a flood of their commits would pass for an improvement.
  const relevant = (some: CheckedCommit[]) => some.filter((each) => !each.isByBot && concernsAny(each, ids));
  const observe = (commit: CheckedCommit) => observed(violationsOf(commit, ids).length > 0);
  const [before, after] = [relevant(commits.slice(0, lead)), relevant(commits.slice(lead))];
  const later = after.map(observe);
  const seen = judge(before.map(observe), later, false, false, WORDING);
  const hasBaseline = isWhole || before.length >= BEFORE || lead >= LEAST_LEAD;
  const isSure = hasBaseline || (lead > 0 && seen.verdict === "too-early");
  const record = subject.effect?.checks?.join() === ids.join() ? subject.effect : undefined;
  const reasoned = isSure ? seen : withoutBaseline(later, seen, record);
  return effectOf(
    subject.id,
    { ...reasoned, checks: ids },
    after.flatMap((commit) => evidenceIn(commit, ids)),
  );
}

const UNREAD = "The checks or the commits cannot be read";

/** Undefined for a rule that has no `forbid` or `also` check on the default branch. */
export function ruleByCommits(
  rule: Amendment,
  amendments: readonly Amendment[],
  history: CheckHistory | undefined,
): Effect | undefined {
  // Its own source may well have better news than the commits had.
  if (!history) return rule.effect?.checks && effectOf(rule.id, onRecord(UNREAD, rule.effect));
  const ids = history.checks
    .filter((check) => history.arrivals.has(check.id) && isFor(check, rule, amendments))
    .map(({ id }) => id);
  return ids.length ? counted(rule, ids.sort(), rule, history) : undefined;
}

/** An effect for each approved `add_check`. `ofRules` has those of our rules. */
export function checkEffects(
  amendments: readonly Amendment[],
  ofRules: readonly Effect[],
  history: CheckHistory | undefined,
): Effect[] {
  return amendments.filter(isLiveCheck).flatMap((amendment) => {
    const { id, check, effect: record } = amendment;
    if (!check) return [];
    const rule = amendments.find((each) => isLiveRule(each) && isFor(check, each, amendments));
    const unclear = (why: string) => effectOf(id, saying(why, { ...NOTHING, verdict: "unclear" }));
    if (!isCountable(check)) {
      const ofRule = ofRules.find((each) => each.id === rule?.id);
      const why = "Commits do not show whether a command was run";
      if (!ofRule) return unclear(`${why}, so there is nothing to count.`);
      return effectOf(id, saying(`${why}, so this is its rule's verdict. ${ofRule.explanation}`, ofRule));
    }
    if (!history) return record?.checks ? effectOf(id, onRecord(UNREAD, record)) : unclear(`${UNREAD}.`);
    if (!history.checks.some((each) => each.id === check.id))
      return unclear(`The checks file has no valid check "${check.id}" with forbid or also.`);
    if (!history.arrivals.has(check.id)) return effectOf(id, saying("It is not on the default branch yet.", NOTHING));
    return counted(amendment, [check.id], rule, history);
  });
}
