import type { State } from "../domain/amendment.js";
import { groupBy, maxBy, unique } from "../domain/collections.js";
import type { Pattern } from "../domain/pattern.js";
import type { Reflection } from "../domain/reflection.js";
import { adviceOf, type Lookback, NEWEST, type Passage, passagesOf } from "../evidence/passages.js";
import { RELATED } from "../rules/similarity.js";
import { sourceOf } from "../sources/lookup.js";
import { SOURCES } from "../sources/registry.js";
import type { Lessons } from "../sources/source.js";
import { patternOf } from "./classify.js";
import type { Engine, Group } from "./engine.js";
import { filesOf, flagMissingFiles, flagReversed, withFlag } from "./flags.js";
import { withDistinctIds, withKnownIds } from "./identity.js";
import { joinedByCommand } from "./joined.js";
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
  /** Has the last word on each pattern, before they are ranked. */
  review?: (pattern: Pattern) => Pattern;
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
  const { reflections, state, lookback, files, review = (pattern: Pattern) => pattern } = input;
  let patterns: Pattern[] = [];
  let searched: Reflection[] = [];
  for (const source of SOURCES) {
    const { lessons } = source;
    const own = reflections.filter((each) => sourceOf(each) === source);
    if (!own.length) continue;
    const window = lessons.window(own, lookback);
    patterns = patterns.concat(await patternsIn(window, lessons, { ...input, reflections: own }));
    searched = searched.concat(window);
  }
  if (files)
    patterns = flagMissingFiles(
      patterns,
      files.paths,
      await files.deleted(unique(patterns.slice(0, 200).flatMap(filesOf))),
    );
  return withKnownIds(withDistinctIds(ranked(joinedByCommand(patterns).map(review), searched)), state.amendments);
}

/** The patterns of one source. */
async function patternsIn(window: readonly Reflection[], lessons: Lessons, input: DetectInput): Promise<Pattern[]> {
  const {
    reflections,
    engine,
    state,
    group = (some: readonly Passage[]) => engine.group(some),
    weights = WEIGHTS,
  } = input;
  const passages = window.flatMap(passagesOf);
  const turns = turnsOf(window);
  const shiftOf = shiftFinder(turns);
  const flagsOf = lessons.flagger?.(reflections, state.cycle);
  const patternsOf = (groups: Group[]) =>
    groups.flatMap((each) => {
      const pattern = supportedPattern(each, lessons, (sure) => patternOf(sure, shiftOf(sure.passages), weights));
      return pattern ? { ...pattern, flags: [...(flagsOf?.(each.passages, pattern) ?? []), ...pattern.flags] } : [];
    });
  if (lessons.confidenceOfOwn)
    return patternsOf([...groupBy(passages, adviceOf).values()].map((own) => ({ passages: own, tightness: 1 })));
  if (lessons.isForModelOnly) return patternsOf((await group(passages)).filter(({ reading }) => reading));

  const found = patternsOf(withCounted(withSystemic(await group(passages), passages), passages));
  const cited = new Set(found.flatMap(({ evidence }) => evidence.map(({ passageId }) => passageId)));
  const patterns = [...found, ...patternsOf(await problemsAndFixes(turns, cited, engine))];
  return lessons.isReversible ? flagReversed(patterns, window.slice(-NEWEST)) : patterns;
}

/** A pattern rests on the passages that nothing casts doubt on. If those make none, all of them make one to watch. */
function supportedPattern(group: Group, { doubtOf }: Lessons, classify: (group: Group) => Pattern | undefined) {
  const doubt = doubtOf?.(group.passages);
  if (!doubt) return classify(group);
  const supported = classify({ ...group, passages: group.passages.filter((passage) => !doubtOf?.([passage])) });
  const watched = supported ? undefined : classify(group);
  return supported ?? (watched && withFlag(watched, doubt));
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
