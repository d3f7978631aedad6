import type { Amendment } from "../domain/amendment.js";
import { groupBy, unique } from "../domain/collections.js";
import { InputError } from "../domain/errors.js";
import type { Evidence } from "../domain/pattern.js";
import type { Amount } from "../domain/results.js";
import type { Sides, Timeline } from "../evidence/merges.js";
import type { Passage } from "../evidence/passages.js";
import type { Settings } from "../settings/schema.js";
import { NOTHING_READ, type Reading } from "./reading.js";
import { SOURCES } from "./registry.js";
import { defineSource, type Lessons, type Source } from "./source.js";

export const [JOURNAL] = SOURCES;

/** A source that this release does not know, as one in a later release's state, is not trusted. */
export const sourceOf = ({ source: name, role }: { source: string; role?: string }): Source =>
  SOURCES.find((each) => each.name === name && each.role === role) ??
  SOURCES.find((each) => each.name === name) ??
  defineSource({ name, read: () => Promise.resolve(NOTHING_READ) });

export const lessonsOf = ({ reflection }: Passage): Lessons => sourceOf(reflection).lessons;

const withRole = (role: string) => SOURCES.find((each) => each.role === role);

/** A lesson's evidence is all from one source. Stored evidence may name none; its pull request and role then tell. */
export function sourceOfLesson({ evidence: [first] = [] }: { evidence?: readonly Evidence[] }): Source {
  if (first?.source !== undefined) return sourceOf({ source: first.source, role: first.role });
  return first?.pull === undefined ? JOURNAL : (withRole(first.role) ?? sourceOf({ source: first.role }));
}

/** A record that was rebuilt from its tag has no evidence, and only the role in its id. */
export function sourceOfRule({ pulls, supportingEvidence, proposedBy }: Amendment): Source {
  if (pulls) return sourceOf(pulls);
  const evidence = supportingEvidence?.pattern?.evidence ?? [];
  return evidence.length ? sourceOfLesson({ evidence }) : (withRole(proposedBy) ?? JOURNAL);
}

/** The episodes of its own source that a rule is judged by. */
export function sidesOfRule(rule: Amendment, mergedAt: string | undefined, all: Reading, timeline: Timeline): Sides {
  const source = sourceOfRule(rule);
  const reflections = all.reflections.filter((each) => sourceOf(each) === source);
  const occasions = all.occasions?.filter((each) => each.source === source.name) ?? [];
  return source.verdicts.sidesOf(rule, mergedAt, { reflections, pulls: all.pulls ?? [], occasions, timeline });
}

/** What was read, as people know it: a source that counts occasions, such as commits, makes up its reflections. */
export function amountsRead({ reflections, occasions = [] }: Reading): Amount[] {
  const counted = groupBy(occasions, ({ source }) => source);
  return [
    ...[...counted].map(([source, own]) => ({ count: own.length, unit: sourceOf({ source }).terms.unit })),
    { count: reflections.filter(({ source }) => !counted.has(source)).length, unit: "reflection" },
  ].filter(({ count }) => count);
}

export const SOURCE_NAMES = unique(SOURCES.map(({ name }) => name));
export const FOR_EVERY_ROLE = SOURCES.filter(({ role }) => role).map(({ name }) => name);
export const DEFAULT_SOURCES = SOURCES.filter(({ isOnByDefault }) => isOnByDefault).map(({ name }) => name);

/** The names of the sources that lessons are drawn from. */
export function learnedFrom({ learnFrom = DEFAULT_SOURCES }: Pick<Settings, "learnFrom">): string[] {
  const unknown = learnFrom.find((name) => !SOURCE_NAMES.includes(name));
  if (unknown === undefined) return learnFrom;
  throw new InputError(`The setting learnFrom has "${unknown}". Give any of ${SOURCE_NAMES.join(", ")}.`);
}
