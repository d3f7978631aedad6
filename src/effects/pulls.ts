import type { Amendment } from "../domain/amendment.js";
import { groupBy, unique } from "../domain/collections.js";
import type { Pattern } from "../domain/pattern.js";
import { episodeOfPull, type PullRecord, type PullRequest, sourceOf, sourceOfLesson } from "../domain/pull-request.js";
import type { Reflection } from "../domain/reflection.js";
import type { Episode, Sides } from "./merges.js";
import { BEFORE, LAST_LOOK, type Observation } from "./verdict.js";

/** What was read of the pull requests. */
export interface Activity {
  reflections: readonly Reflection[];
  pulls: readonly PullRequest[];
}

export function activityIn({ reflections, pulls = [] }: Pick<Activity, "reflections"> & Partial<Activity>): Activity {
  return { reflections: reflections.filter(({ pull }) => pull !== undefined), pulls };
}

const numbersIn = (list: string): number[] => list.match(/\d+/g)?.map(Number) ?? [];
const listOf = (numbers: readonly number[]): string => numbers.join(" ");
const inOrder = (numbers: readonly number[]) => unique(numbers).sort((a, b) => a - b);

/** A check says nothing of a pull request on which it did not run. */
const bearsOn =
  ({ source, check = "" }: Pick<PullRecord, "source" | "check">) =>
  (pull: PullRequest) =>
    pull.source === source && (pull.checks?.includes(check) ?? true);

/** What is known when a lesson from pull requests is proposed. Undefined for one from a log. */
export function firstRecord(
  { evidence }: Pick<Pattern, "evidence">,
  pulls: readonly PullRequest[],
): PullRecord | undefined {
  const source = sourceOfLesson({ evidence });
  if (source === "logs") return undefined;
  const check = source === "ci" ? evidence[0]?.text : undefined;
  const before = pulls
    .filter(bearsOn({ source, check }))
    .map(({ number }) => number)
    .slice(-BEFORE);
  const raised = before.filter((number) => evidence.some(({ pull }) => pull === number));
  return { source, check, before: listOf(before), after: "", raised: listOf(raised), others: "" };
}

/** A rule that takes the place of another has that one's evidence, and starts a record of its own. */
export function withPullRecord(rule: Amendment): Amendment {
  const pulls = rule.pulls ?? firstRecord({ evidence: rule.supportingEvidence?.pattern?.evidence ?? [] }, []);
  return pulls ? { ...rule, pulls } : rule;
}

/** The pull requests that were opened before and after a rule's merge: as they are read now, else as they were recorded. */
export function sidesOfPulls(
  rule: Amendment,
  record: PullRecord,
  mergedAt: string | undefined,
  { reflections, pulls }: Activity,
): Sides {
  const read = pulls.filter(bearsOn(record));
  const said = groupBy(
    reflections.filter((each) => sourceOf(each) === record.source),
    ({ pull }) => pull,
  );
  const cited = new Set(rule.evidenceIds);
  const [raised, others] = [numbersIn(record.raised), numbersIn(record.others)];
  const episodeOf = (number: number): Episode => {
    // A step that was renamed since is no longer recognised in the old runs, but it did fail there.
    const isRead = read.some((pull) => pull.number === number) && !(record.source === "ci" && raised.includes(number));
    const own = isRead || record.source === "ci" ? (said.get(number) ?? []) : [];
    const recorded = isRead ? undefined : { raised: raised.includes(number), others: others.includes(number) };
    return { id: episodeOfPull(number), outcome: null, reflections: own, pull: number, recorded };
  };
  const isLater = ({ number, openedAt }: PullRequest) =>
    Date.parse(openedAt) > Date.parse(mergedAt ?? "") &&
    !(rule.purpose === undefined && said.get(number)?.some(({ id }) => cited.has(id)));
  const numbersOf = (some: readonly PullRequest[]) => some.map(({ number }) => number);
  const after = inOrder([...numbersIn(record.after), ...numbersOf(read.filter(isLater))]);
  const before = inOrder([...numbersIn(record.before), ...numbersOf(read)]).filter((number) => !after.includes(number));
  return { before: before.slice(-BEFORE).map(episodeOf), after: after.map(episodeOf) };
}

/** Once the pull requests that the test looks at are in it, a record stays as it is. */
export function updatedRecord(
  record: PullRecord,
  sides: Sides,
  observe: (episode: Episode) => Observation,
): PullRecord {
  const [before, after] = [sides.before, sides.after.slice(0, LAST_LOOK)];
  const listed = (episodes: readonly Episode[]) => listOf(episodes.flatMap(({ pull }) => pull ?? []));
  const having = (key: keyof Observation) => listed([...before, ...after].filter((each) => observe(each)[key]));
  return {
    ...record,
    before: listed(before),
    after: listed(after),
    raised: having("recurrences"),
    others: having("others"),
  };
}
