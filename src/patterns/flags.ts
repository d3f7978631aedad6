import { posix } from "node:path";
import { groupBy, memoize, unique } from "../domain/collections.js";
import type { Pattern, PatternFlag, UnsafeEntry } from "../domain/pattern.js";
import type { Reflection } from "../domain/reflection.js";
import { stanceOf } from "../evidence/passages.js";
import { instructs, moodOf } from "../rules/mood.js";
import { reverses } from "../rules/relation.js";
import { sentencesOf } from "../text/code-spans.js";
import { truncate } from "../text/format.js";
import { pathsIn } from "../text/paths.js";
import { tokensOf } from "../text/tokens.js";
import { passageIdsOf } from "./identity.js";

export const withFlag = (pattern: Pattern, flag: PatternFlag | undefined): Pattern =>
  flag ? { ...pattern, flags: [flag, ...pattern.flags] } : pattern;

/**
 * Flags a pattern that rests on what a model objected to. A quote may be any of its entries, so one is enough; a
 * model's own rule can leave a bad note out, so it takes most.
 */
export function flagUnsafe(pattern: Pattern, entries: readonly UnsafeEntry[]): Pattern {
  const ids = passageIdsOf(pattern);
  const objected = ids.flatMap((id) => entries.find(({ passageId }) => passageId === id) ?? []);
  const [first] = objected;
  if (!first) return pattern;
  const isHeld = !pattern.judgement || objected.length * 2 > ids.length;
  const flag = { type: "unsafe", detail: `held back: ${first.by} found that it weakens a safeguard` } as const;
  return withFlag({ ...pattern, alternatives: [] }, isHeld ? flag : undefined);
}

/** Where a model has read the entries and made no rule of them, their words or their count make none either. */
export function flagPassedOver(pattern: Pattern, read: ReadonlySet<string>, by: string): Pattern {
  if (pattern.judgement || pattern.systemic || !passageIdsOf(pattern).some((id) => read.has(id))) return pattern;
  return withFlag(pattern, { type: "not-worth-a-rule", detail: `${by} read its entries, and gave no rule for them` });
}

/** Flags each pattern whose rule a later entry tells agents not to follow. */
export function flagReversed(patterns: readonly Pattern[], recent: readonly Reflection[]): Pattern[] {
  const tokens = memoize(tokensOf);
  const said = recent.flatMap(({ cycle, order, statements }) =>
    statements.flatMap((each) => sentencesOf(stanceOf(each)).map((sentence) => ({ cycle, order, sentence }))),
  );
  const orders = new Map(recent.map(({ id, order }) => [id, order]));
  const byWord = groupBy(
    said.flatMap((each) => unique(tokens(each.sentence)).map((token) => ({ token, each }))),
    ({ token }) => token,
  );
  return patterns.map((pattern) => {
    const rule = pattern.proposedAmendment;
    const last = orders.get(pattern.evidence.at(-1)?.id ?? "") ?? -1;
    // A reversal shares much of the rule, so it holds one of the rule's rarer words.
    const postings = unique(tokens(rule))
      .map((token) => byWord.get(token) ?? [])
      .sort((a, b) => a.length - b.length);
    const later = unique(
      postings
        .slice(0, Math.ceil(0.7 * postings.length))
        .flat()
        .map(({ each }) => each),
    ).filter(({ order }) => order > last);
    const reversal = later.find(({ sentence }) => reverses(rule, sentence, tokens) && instructs(moodOf(sentence).mood));
    return withFlag(
      pattern,
      reversal && {
        type: "reversed",
        detail: `cycle ${reversal.cycle} says the opposite: "${truncate(reversal.sentence, 120)}"`,
      },
    );
  });
}

/** The files that a lesson is about: those in its rule, else those that half of its entries name. */
export function filesOf({ proposedAmendment, evidence }: Pattern): string[] {
  const own = pathsIn(proposedAmendment);
  const named = groupBy(
    evidence.flatMap(({ text }) => pathsIn(text)),
    (path) => path,
  );
  return own.length ? own : [...named].filter(([, times]) => times.length * 2 >= evidence.length).map(([path]) => path);
}

/**
 * Flags each pattern whose files are all gone. Much that looks like a path never was one, so a file is gone only if
 * history shows its deletion, or if its folder is there without it.
 */
export function flagMissingFiles(
  patterns: readonly Pattern[],
  paths: ReadonlySet<string>,
  deleted: readonly string[],
): Pattern[] {
  const byName = groupBy(paths, (path) => posix.basename(path));
  const folders = new Set([...paths].map((path) => posix.dirname(path)));
  const matches = (file: string) => (path: string) => path === file || path.endsWith(`/${file}`);
  const exists = (file: string) => byName.get(posix.basename(file))?.some(matches(file)) === true;
  const isGone = (file: string) =>
    deleted.some(matches(file)) || (/^[^.].*\//.test(file) && folders.has(posix.dirname(file)));
  return patterns.map((pattern) => {
    const files = filesOf(pattern);
    const gone = files.some(exists) ? [] : files.filter(isGone);
    return withFlag(
      pattern,
      gone.length
        ? { type: "missing-files", detail: `it is about ${gone.join(", ")}, which no longer exists` }
        : undefined,
    );
  });
}
