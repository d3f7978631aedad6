import type { State } from "../domain/amendment.js";
import { groupBy, maxBy, unique } from "../domain/collections.js";
import type { Pattern } from "../domain/pattern.js";
import { type SourceKind, sourceOf } from "../domain/pull-request.js";
import { placeOf, type Reflection } from "../domain/reflection.js";
import { type Lookback, NEWEST, NEWEST_FOR_ROLE, type Passage, passagesOf, windowOf } from "../evidence/passages.js";
import { RELATED } from "../rules/similarity.js";
import { patternOf } from "./classify.js";
import type { Engine, Group } from "./engine.js";
import { filesOf, flagMissingFiles, flagReversed, withFlag } from "./flags.js";
import { withDistinctIds, withKnownIds } from "./identity.js";
import { inFailedRuns, inReviews } from "./pulls.js";
import { shiftFinder, type Turn, turnsOf } from "./shifts.js";
import { withSystemic } from "./systemic.js";
import { WEIGHTS } from "./weights.js";
import type { ChoiceWeights } from "./worth.js";

export interface DetectInput {
  reflections: readonly Reflection[];
  engine: Engine;
  state: State;
  lookback?: Lookback;
  /** Finds the groups instead of the engine. */
  group?: Engine["group"];
  /** Other than those that were trained, for cross-validation. */
  weights?: ChoiceWeights;
  /** The repository's files, and a way to ask which of some names were deleted. */
  files?: { paths: ReadonlySet<string>; deleted(names: string[]): Promise<string[]> };
}

/**
 * Every pattern, watched ones too, the best first. Each source is searched alone: its episodes are of another kind,
 * and a thousand remarks would otherwise change what is found in a log.
 */
export async function detectPatterns(input: DetectInput): Promise<Pattern[]> {
  const { reflections, engine, state, lookback, files, weights = WEIGHTS } = input;
  const group = input.group ?? ((passages: readonly Passage[]) => engine.group(passages));
  const from = (source: SourceKind) => reflections.filter((each) => sourceOf(each) === source);
  const [logs, remarks, failures] = [from("logs"), from("reviews"), from("ci")];
  let patterns = [
    ...(await inLogs({ ...input, reflections: logs }, group)),
    ...(await inReviews(remarks, lookback, group, weights)),
    ...inFailedRuns(failures, weights),
  ];
  if (files)
    patterns = flagMissingFiles(
      patterns,
      files.paths,
      await files.deleted(unique(patterns.slice(0, 200).flatMap(filesOf))),
    );
  const window = [...windowOf(logs, lookback), ...remarks, ...failures];
  return withKnownIds(withDistinctIds(ranked(patterns, window)), state.amendments);
}

async function inLogs(input: DetectInput, group: Engine["group"]): Promise<Pattern[]> {
  const { reflections, engine, state, lookback, weights = WEIGHTS } = input;
  const window = windowOf(reflections, lookback);
  const passages = window.flatMap(passagesOf);
  const turns = turnsOf(window);
  const shiftOf = shiftFinder(turns);
  const patternsOf = (groups: Group[]) =>
    groups.flatMap((each) => patternOf(each, shiftOf(each.passages), weights) ?? []);
  const found = patternsOf(withCounted(withSystemic(await group(passages), passages), passages));
  const cited = new Set(found.flatMap(({ evidence }) => evidence.map(({ passageId }) => passageId)));
  const patterns = [...found, ...patternsOf(await problemsAndFixes(turns, cited, engine))];

  const recent = new Set(recentOf(reflections).map(({ id }) => id));
  const isFresh = ({ evidence }: Pattern) =>
    evidence.some(({ id, cycle }) => recent.has(id) || cycle > (state.cycle ?? Infinity));
  const stale = { type: "stale", detail: `none of its entries is among its role's last ${NEWEST_FOR_ROLE}` } as const;
  return flagReversed(patterns, window.slice(-NEWEST)).map((each) => withFlag(each, isFresh(each) ? undefined : stale));
}

/** Each role's last 50, and those that may be as new. */
function recentOf(reflections: readonly Reflection[]): Reflection[] {
  return [...groupBy(reflections, ({ role }) => role).values()].flatMap((own) => {
    const edge = own.at(-NEWEST_FOR_ROLE) ?? own[0];
    // People file lessons by topic or on top, so within one commit a Markdown log's order says nothing of time.
    const cameWithThem = ({ origin, observed }: Reflection) =>
      /\.(?:mdc?|txt)$/i.test(placeOf(origin).file) && observed.commit === edge?.observed.commit;
    // A counter rises where its entry stands, however far back that is.
    return own.filter((each) => each.order >= (edge?.order ?? 0) || cameWithThem(each) || each.recounts !== undefined);
  });
}

/** An entry whose own counter shows that it recurred needs no other to make a group. */
function withCounted(groups: readonly Group[], passages: readonly Passage[]): Group[] {
  const grouped = new Set(groups.flatMap((group) => group.passages.map(({ reflection }) => reflection)));
  const counted = passages.filter(({ reflection }) => reflection.times !== undefined && !grouped.has(reflection));
  return [
    ...groups,
    ...[...groupBy(counted, ({ reflection }) => reflection).values()].map((own) => ({ passages: own, tightness: 1 })),
  ];
}

/** A problem and its fix are worded too differently to be grouped, so across a turn it is enough to be related. */
async function problemsAndFixes(turns: readonly Turn[], cited: ReadonlySet<string>, engine: Engine): Promise<Group[]> {
  const saying = (reflections: Reflection[], not: string) =>
    reflections
      .flatMap(passagesOf)
      .filter(({ id, statements }) => !cited.has(id) && statements.some(({ kind }) => kind !== not));
  const sides = turns.map(({ setbacks, successes }) => ({
    problems: saying(setbacks.slice(-5).flat(), "worked"),
    fixes: saying(successes[0] ?? [], "improve"),
  }));
  const texts = sides
    .flatMap(({ problems, fixes }) => (problems.length && fixes.length ? [...problems, ...fixes] : []))
    .map(({ text }) => text);
  if (!texts.length) return [];
  const similarity = await engine.compare(texts);
  return sides.flatMap(({ problems, fixes }) => {
    const solvedBy = (fix: Passage) => problems.filter(({ text }) => similarity(text, fix.text) >= RELATED);
    const fix = maxBy(fixes, (each) => solvedBy(each).length);
    return fix && solvedBy(fix).length ? [{ passages: [...solvedBy(fix), fix], tightness: 0.5 }] : [];
  });
}

/** By confidence, with a lesson that returns after a gap above one burst. A model's order stands. */
function ranked(patterns: readonly Pattern[], window: readonly Reflection[]): Pattern[] {
  const GAP = 5;
  const position = new Map(window.map(({ id }, at) => [id, at]));
  const returns = ({ evidence }: Pattern) => {
    const places = evidence.map(({ id, cycle }) => Math.max(position.get(id) ?? 0, cycle));
    return places.filter((place, at) => place - (places[at - 1] ?? place) > GAP).length;
  };
  const scores = new Map(
    patterns.map((each) => [
      each,
      (each.systemic ? 1 : each.confidence) +
        (returns(each) && !each.judgement ? 0.1 : 0) -
        (each.flags.length ? 1 : 0),
    ]),
  );
  return patterns.toSorted(
    (a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0) || b.frequency - a.frequency || returns(b) - returns(a),
  );
}
