import type { MergeMark } from "../domain/amendment.js";
import { groupBy } from "../domain/collections.js";
import type { Observed, Reflection } from "../domain/reflection.js";
import { DAY_MS } from "../domain/time.js";
import { ancestorsOf, type CommitGraph, descendantsOf } from "../git/graph.js";
import { byEpisode } from "./episodes.js";

/** The moment at which a rule came into force, as far as it is known. */
export interface Landmark {
  at?: string;
  /** The commits that brought the rule into a playbook. */
  commits: readonly string[];
  mark?: Pick<MergeMark, "head" | "known">;
  /** The ids of the rule's evidence. */
  cited?: ReadonlySet<string>;
  /** The last resort for an entry with no time, where neither history nor a mark tells. */
  guess: (reflection: Reflection) => Side;
}

/** `apart` is neither: written on another branch, or brought in later from elsewhere, without sight of the rule. */
export type Side = "before" | "after" | "apart";

export type SideFinder = (reflection: Reflection) => Side;

/** A mark names this many of the newest reflections, by this much of their fingerprints. */
const MOST_KNOWN = 2000;
const PRINT_LENGTH = 7;
/** No branch lives longer. An older stamp on an entry that is new to its log comes from a wrong clock. */
const BRANCH_LIFE_MS = 60 * DAY_MS;

const printOf = ({ fingerprint }: Reflection) => fingerprint.slice(0, PRINT_LENGTH);
const fileOf = ({ origin }: Reflection) => ("file" in origin ? origin.file : undefined);

/** What a mark keeps of the reflections that were there at a merge. Only those still in a file outlive history. */
export const knownOf = (reflections: readonly Reflection[]): string =>
  reflections
    .filter(({ origin }) => "file" in origin && origin.commit === undefined)
    .slice(-MOST_KNOWN)
    .map(printOf)
    .join(" ");

/**
 * Tells on which side of a landmark each reflection lies. A mark is believed first, then an entry's own time if that
 * is earlier, then the ancestry of commits. Cycle numbers play no part.
 */
export function sideFinder(reflections: readonly Reflection[], graph: CommitGraph, landmark: Landmark): SideFinder {
  const isKnown = knownFinder(reflections, landmark);
  const byHistory = historyFinder(reflections, graph, landmark);
  const moment = Date.parse(landmark.at ?? "");
  const familiar = new Set(reflections.filter((each) => isKnown(each) || byHistory(each) === "before").map(fileOf));
  const imported = importedEntries(
    reflections.filter((each) => !familiar.has(fileOf(each))),
    moment,
  );

  return (reflection) => {
    const lead = leadOf(reflection.observed, moment);
    if (fileOf(reflection) === undefined) return lead > 0 || landmark.cited?.has(reflection.id) ? "before" : "after";
    const side = byHistory(reflection);
    if (isKnown(reflection)) return "before";
    if (side === "before" || side === "apart") return side;
    if (side === undefined && !landmark.mark) {
      if (Number.isNaN(lead)) return imported.has(reflection) ? "before" : landmark.guess(reflection);
      return lead > 0 ? "before" : "after";
    }
    const wasWrittenEarlier = lead > 0 && (lead < BRANCH_LIFE_MS || !familiar.has(fileOf(reflection)));
    // A date may be invented, so it yields to history. Once that is squashed, it is all that tells of a branch.
    const dayLead = dayLeadOf(reflection.observed, moment);
    const wasOnBranch = side === undefined && dayLead > 0 && dayLead < BRANCH_LIFE_MS;
    return wasWrittenEarlier || wasOnBranch || imported.has(reflection) ? "apart" : "after";
  };
}

/** By how many milliseconds a stamp comes before a moment; NaN if either is missing. */
function leadOf({ stamp = "" }: Observed, moment: number): number {
  const roundedAway = stamp.includes(".") ? 0 : 999;
  return moment - Date.parse(stamp) - roundedAway;
}

/** The same for the end of the day that an entry names. */
const dayLeadOf = ({ day = "" }: Observed, moment: number): number => moment - Date.parse(day) - DAY_MS;

function knownFinder(
  reflections: readonly Reflection[],
  { mark, cited }: Landmark,
): (reflection: Reflection) => boolean {
  // A mark goes over ids. Of sightings in the same words, the first that is read has the cited id, and once history
  // is squashed that may be a later one.
  if (!mark) return ({ id }) => cited?.has(id) === true;
  const prints = mark.known.split(" ");
  const known = new Set(prints);
  // Where the mark had no room for all, what lies further back than its oldest was there too.
  const oldest = prints.length < MOST_KNOWN ? undefined : reflections.find((each) => printOf(each) === prints[0]);
  return (reflection) => known.has(printOf(reflection)) || reflection.order < (oldest?.order ?? 0);
}

/** Gives undefined where history cannot tell: for the rule's own commit, and for what is not committed. */
function historyFinder(reflections: readonly Reflection[], graph: CommitGraph, { commits, mark }: Landmark) {
  const later = descendantsOf(commits, graph);
  const first = commits.filter((commit) => !later.has(commit));
  const earlier = ancestorsOf(commits.length || !mark?.head ? first : [mark.head], graph);
  const tracked = new Set(reflections.filter(({ observed }) => observed.commit).map(fileOf));
  return (reflection: Reflection): Side | undefined => {
    const { commit } = reflection.observed;
    if (commit === undefined) return commits.length && tracked.has(fileOf(reflection)) ? "after" : undefined;
    if (later.has(commit)) return "after";
    if (first.includes(commit)) return undefined;
    if (earlier.has(commit)) return "before";
    return commits.length ? "apart" : undefined;
  };
}

/** Entries dated before a moment that came in new logs, several episodes at once. One such date alone may be invented. */
function importedEntries(inNewLogs: readonly Reflection[], moment: number): Set<Reflection> {
  const dated = inNewLogs.filter(({ observed }) => dayLeadOf(observed, moment) > 0);
  const batches = [...groupBy(dated, ({ observed }) => observed.commit).values()];
  return new Set(batches.filter((batch) => byEpisode(batch).length > 1).flat());
}
