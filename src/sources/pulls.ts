import type { Amendment } from "../domain/amendment.js";
import { groupBy, unique } from "../domain/collections.js";
import { BEFORE, LAST_LOOK, type Observation } from "../domain/effect.js";
import type { Evidence } from "../domain/pattern.js";
import { episodeOfPull, type PullRecord, type PullRequest } from "../domain/pull-request.js";
import type { Episode, Sides } from "../evidence/merges.js";
import { plural } from "../text/format.js";
import type { Seen, Terms } from "./source.js";

/** For the sources in which an episode is a pull request. */
export const PULL_TERMS: Partial<Terms> = {
  episode: "pull request",
  unit: "PR",
  saying: "Remark",
  counts: (before, after) =>
    `Raised on ${before.hits} of ${plural(before.of, "PR")} before, on ${after.hits} of ${after.of} since`,
};

const numbersIn = (list: string): number[] => list.match(/\d+/g)?.map(Number) ?? [];
const listOf = (numbers: readonly number[]): string => numbers.join(" ");
const inOrder = (numbers: readonly number[]) => unique(numbers).sort((a, b) => a - b);

/** A check says nothing of a pull request on which it did not run. */
const bearsOn =
  ({ source, check = "" }: Pick<PullRecord, "source" | "check">) =>
  (pull: PullRequest) =>
    pull.source === source && (pull.checks?.includes(check) ?? true);

/** What is known when a lesson is proposed. */
export function firstRecord(
  subject: Pick<PullRecord, "source" | "check">,
  evidence: readonly Evidence[],
  pulls: readonly PullRequest[],
): PullRecord {
  const before = pulls
    .filter(bearsOn(subject))
    .map(({ number }) => number)
    .slice(-BEFORE);
  const raised = before.filter((number) => evidence.some(({ pull }) => pull === number));
  return { ...subject, before: listOf(before), after: "", raised: listOf(raised), others: "" };
}

/** The pull requests that were opened before and after a rule's merge: as they are read now, else as they were recorded. */
export function sidesOfPulls(rule: Amendment, mergedAt: string | undefined, { reflections, pulls }: Seen): Sides {
  const record = rule.pulls;
  if (!record) return { before: [], after: [] };
  const isCheck = record.check !== undefined;
  const read = pulls.filter(bearsOn(record));
  const said = groupBy(reflections, ({ pull }) => pull);
  const cited = new Set(rule.evidenceIds);
  const [raised, others] = [numbersIn(record.raised), numbersIn(record.others)];
  const episodeOf = (number: number): Episode => {
    // A step that was renamed since is no longer recognised in the old runs, but it did fail there.
    const isRead = read.some((pull) => pull.number === number) && !(isCheck && raised.includes(number));
    const own = isRead || isCheck ? (said.get(number) ?? []) : [];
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
