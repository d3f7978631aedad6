import type { Amendment, MergeMark } from "../domain/amendment.js";
import { groupBy } from "../domain/collections.js";
import { BEFORE } from "../domain/effect.js";
import type { Outcome, Reflection } from "../domain/reflection.js";
import { byEpisode, outcomeOf } from "./episodes.js";
import type { PlaybookHistory } from "./playbook-history.js";
import { knownOf, type Landmark, type Side, type SideFinder, sideFinder } from "./timeline.js";

/** The evidence, and when rules came into force. */
export interface Timeline {
  reflections: readonly Reflection[];
  history: PlaybookHistory;
  /** The commit that the logs were read at. */
  head?: string;
}

/** One occasion on which the roles concerned did some work. */
export interface Episode {
  /** Of one of its reflections. */
  id: string;
  outcome: Outcome | null;
  /** Empty if its entries are gone. */
  reflections: Reflection[];
  /** The pull request that it is, and what was recorded of it if it can no longer be read. */
  pull?: number;
  recorded?: { raised: boolean; others: boolean };
}

export interface Sides {
  before: Episode[];
  after: Episode[];
}

/** The reflections of the rule's role, under its present name too; of all roles, for a rule that is for all. */
function concernedWith({ proposedBy, supportingEvidence }: Amendment, reflections: readonly Reflection[]) {
  const { type, evidence = [] } = supportingEvidence?.pattern ?? {};
  if (type === "cross_role" || !proposedBy) return reflections;
  const cited = new Set(evidence.filter(({ role }) => role === proposedBy).map(({ id }) => id));
  const roles = new Set([proposedBy, ...reflections.filter(({ id }) => cited.has(id)).map(({ role }) => role)]);
  return reflections.filter(({ role }) => roles.has(role));
}

/**
 * The first release kept no mark. Where its rule and an entry with no time share a commit, only its cycle is left to
 * go by, moved by as much as the cycles of its evidence have moved since.
 */
function guessFor(
  { appliedCycle = Infinity, supportingEvidence }: Amendment,
  reflections: readonly Reflection[],
): Landmark["guess"] {
  const last = supportingEvidence?.pattern?.evidence?.at(-1);
  const now = reflections.find(({ id }) => id === last?.id);
  const shift = last && now ? now.cycle - last.cycle : 0;
  return ({ cycle }) => (cycle - shift > appliedCycle ? "after" : "before");
}

/** Without a mark: logs that only the settings name may have been named since, unless the rule has evidence from one. */
function surelyRead({ evidenceIds }: Amendment, reflections: readonly Reflection[]): readonly Reflection[] {
  const cited = new Set(evidenceIds);
  const isNamed = ({ format }: Reflection) => format === "source";
  const citesNamed = reflections.some((each) => isNamed(each) && cited.has(each.id));
  return citesNamed ? reflections : reflections.filter((each) => !isNamed(each));
}

function sideFinderFor(
  rule: Amendment,
  { reflections, history }: Timeline,
  at: string | undefined,
  guess: Landmark["guess"],
): SideFinder {
  const commits = history.addedTag(rule.id).map(({ commit }) => commit);
  const cited = new Set(rule.evidenceIds);
  return sideFinder(reflections, history.graph, { at, commits, mark: rule.merge, cited, guess });
}

function episodeOf(reflections: Reflection[], { evidenceIds = [] }: Pick<Amendment, "evidenceIds">): Episode {
  const named = reflections.find(({ id }) => evidenceIds.includes(id)) ?? reflections[0];
  return { id: named?.id ?? "", outcome: outcomeOf(reflections), reflections };
}

/** An episode lies where it began. */
const episodesOn = (side: Side, sideOf: SideFinder, reflections: readonly Reflection[]) =>
  byEpisode(reflections).filter(([first]) => first && sideOf(first) === side);

/** What is known at a rule's merge. A merge may be found long after it happened. */
export function markMerge(rule: Amendment, decidedAt: string, timeline: Timeline): MergeMark {
  // A rule that is found in its playbook came with its commit. That of a PR is older than its merge.
  const added = rule.prNumber === undefined ? timeline.history.addedTag(rule.id)[0]?.date : undefined;
  const at = added !== undefined && Date.parse(added) < Date.parse(decidedAt) ? added : decidedAt;
  const inForce = timeline.history.addedTag(rule.id).length > 0;
  const sideOf: SideFinder = inForce
    ? sideFinderFor({ ...rule, merge: undefined }, timeline, at, () => "before")
    : () => "before";
  const concerned = concernedWith(rule, timeline.reflections);
  const baseline = episodesOn("before", sideOf, concerned)
    .slice(-BEFORE)
    .map((own) => episodeOf(own, rule));
  return {
    at,
    head: timeline.head,
    file: rule.targetFile,
    baseline: Object.fromEntries(baseline.map(({ id, outcome }) => [id, outcome])),
    known: knownOf(concerned.filter((each) => sideOf(each) !== "after")),
  };
}

/** The episodes that a rule is judged by. */
export function sidesOfMerge(rule: Amendment, timeline: Timeline): Sides {
  const { merge, reviewedAt } = rule;
  const sideOf = sideFinderFor(rule, timeline, merge?.at ?? reviewedAt, guessFor(rule, timeline.reflections));
  const concerned = concernedWith(rule, timeline.reflections);
  const before = merge
    ? baselineOf(merge, timeline.reflections)
    : episodesOn("before", sideOf, surelyRead(rule, concerned))
        .slice(-BEFORE)
        .map((own) => episodeOf(own, rule));
  const after = episodesOn("after", sideOf, concerned).map((own) => episodeOf(own, rule));

  // Each step of a log's own counter is one more episode, on the side on which it was taken.
  const later = new Set(after.flatMap(({ reflections }) => reflections));
  const earlier = new Set(before.flatMap(({ reflections }) => reflections));
  for (const reflection of concerned.filter(({ times }) => times !== undefined)) {
    const steps = (reflection.times ?? 1) - 1;
    const risen = (reflection.recounts ?? []).filter(
      (observed) => sideOf({ ...reflection, id: "", fingerprint: "", observed }) === "after",
    );
    const since = later.has(reflection) ? steps : Math.min(steps, risen.length);
    const repeats = (count: number) =>
      Array<Episode>(count).fill({ id: reflection.id, outcome: null, reflections: [reflection] });
    after.push(...repeats(since));
    if (earlier.has(reflection)) before.push(...repeats(steps - since));
  }
  return { before, after };
}

/** The episodes before and after a merge, by when each began. */
export function sidesByTime(reflections: readonly Reflection[], mergedAt: string | undefined): Sides {
  const isLater = ({ reflections: [first] }: Episode) =>
    Date.parse(first?.observed.at ?? "") > Date.parse(mergedAt ?? "");
  const episodes = byEpisode(reflections).map((own) => episodeOf(own, {}));
  return { before: episodes.filter((each) => !isLater(each)).slice(-BEFORE), after: episodes.filter(isLater) };
}

/** The episodes for a rule that is imagined to have come after the first `count` reflections. */
export function sidesAround(count: number, rule: Amendment, reflections: readonly Reflection[]): Sides {
  const sideOf: SideFinder = ({ order }) => (order < count ? "before" : "after");
  const on = (side: Side) => episodesOn(side, sideOf, concernedWith(rule, reflections));
  return {
    before: on("before")
      .slice(-BEFORE)
      .map((own) => episodeOf(own, rule)),
    after: on("after").map((own) => episodeOf(own, rule)),
  };
}

function baselineOf({ baseline }: MergeMark, reflections: readonly Reflection[]): Episode[] {
  const episodes = new Map(reflections.filter(({ id }) => id in baseline).map(({ id, episode }) => [id, episode]));
  const members = groupBy(reflections, ({ episode }) => episode);
  return Object.entries(baseline).map(([id, outcome]) => ({
    id,
    outcome,
    reflections: members.get(episodes.get(id) ?? "") ?? [],
  }));
}

/** Tells which reflections came after a line that a person wrote into a playbook. */
export function laterThanLine(line: string, { reflections, history }: Timeline): (reflection: Reflection) => boolean {
  const added = history.addedLine(line);
  const commits = added.map(({ commit }) => commit);
  // A commit's time is rounded down to the second.
  const at = added[0] && new Date(Date.parse(added[0].date) + 1000).toISOString();
  const sideOf = sideFinder(reflections, history.graph, { at, commits, guess: () => "before" });
  return (reflection) => commits.length > 0 && sideOf(reflection) === "after";
}
