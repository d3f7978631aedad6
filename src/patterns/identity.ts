import type { Amendment } from "../domain/amendment.js";
import type { Evidence, Pattern } from "../domain/pattern.js";
import { shortHash } from "../text/hash.js";

export const patternId = (firstPassageId: string): string => `pat-${shortHash(firstPassageId, 8)}`;

export const passageIdsOf = ({ evidence, otherPassageIds = [] }: Pattern): string[] => [
  ...evidence.map(({ passageId }) => passageId),
  ...otherPassageIds,
];

/**
 * Whether an amendment was made from this pattern, as it then was. Shared evidence decides, not wording, so that
 * the answer survives growth, rewording and a change of engine.
 */
export function sharesEvidence(pattern: Pattern, { passageIds = [] }: Pick<Amendment, "passageIds">): boolean {
  const known = new Set(passageIds);
  const shared = passageIdsOf(pattern).filter((id) => known.has(id)).length;
  return (
    shared >= Math.min(2, Math.max(1, known.size), pattern.evidence.length) &&
    shared * 2 >= Math.min(known.size, pattern.evidence.length)
  );
}

/** A model may put one passage in two lessons. The later of them takes its id from another. */
export function withDistinctIds(patterns: readonly Pattern[]): Pattern[] {
  const taken = new Set<string>();
  return patterns.map((pattern) => {
    const ids = pattern.evidence.map(({ passageId }) => patternId(passageId));
    const id = ids.find((each) => !taken.has(each)) ?? patternId(ids.join() + pattern.proposedAmendment);
    taken.add(id);
    return { ...pattern, id };
  });
}

/** A pattern that was proposed keeps the id it had then, even once its first evidence has left the window. */
export function withKnownIds(patterns: readonly Pattern[], amendments: readonly Amendment[]): Pattern[] {
  const taken = new Set(patterns.map(({ id }) => id));
  return patterns.map((pattern) => {
    const id = amendments.find((amendment) => sharesEvidence(pattern, amendment))?.supportingEvidence?.pattern?.id;
    if (id === undefined || taken.has(id)) return pattern;
    taken.add(id);
    return { ...pattern, id };
  });
}

/**
 * The pattern that has this id, or had it when a person read it. An id comes from the first passage, and so changes
 * when an older one joins the group.
 */
export function findPattern(patterns: readonly Pattern[], id: string): Pattern | undefined {
  const gaveId = ({ passageId }: Evidence) => patternId(passageId) === id;
  return patterns.find((pattern) => pattern.id === id) ?? patterns.find(({ evidence }) => evidence.some(gaveId));
}
