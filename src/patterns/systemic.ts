import { groupBy, maxBy, unique } from "../domain/collections.js";
import type { Passage } from "../evidence/passages.js";
import type { Group } from "./engine.js";

export function isSystemic(passages: readonly Passage[]): boolean {
  return unique(passages.flatMap(({ reflection }) => reflection.feedback?.feature ?? [])).length >= 3;
}

/** A failure that was found on three features when it was recorded is one group, whatever the engine made of it. */
export function withSystemic(groups: readonly Group[], passages: readonly Passage[]): Group[] {
  const failures = groupBy(passages, ({ reflection }) => reflection.feedback?.failure);
  failures.delete(undefined);
  return [...failures.values()].filter(isSystemic).reduce(
    (rest, same) => {
      const shared = (group: Group) => group.passages.filter((passage) => same.includes(passage)).length;
      const home = maxBy(rest.filter(shared), shared);
      const others = rest
        .filter((group) => group !== home)
        .map((group) => ({ ...group, passages: group.passages.filter((passage) => !same.includes(passage)) }));
      return [
        {
          ...home,
          reading: home?.reading?.fault === undefined ? home?.reading : undefined,
          passages: unique([...(home?.passages ?? []), ...same]),
          tightness: home?.tightness ?? 0.5,
        },
        ...others,
      ];
    },
    [...groups],
  );
}
