import type { Violation } from "../domain/check.js";
import { groupBy } from "../domain/collections.js";
import { unformatted } from "./own-work.js";

/** A violation, and the marks that say that an agent has been told of it. */
export interface Notice {
  violation: Violation;
  marks: string[];
}

/**
 * The violations of which an agent has not been told. One is known by its check and its text, and not by its place, so
 * a line that moves is the same one. A further copy of a line is new, and is looked for where none was before.
 */
export function untold(violations: readonly Violation[], hasMark: (mark: string) => boolean): Notice[] {
  const kinds = groupBy(violations, ({ check, rule, text }) => JSON.stringify([check, unformatted(text ?? rule)]));
  return [...kinds].flatMap(([kind, copies]) => {
    const counts = copies.map((_, at) => `${kind} ${at}`).filter((mark) => !hasMark(mark));
    const placed = [...groupBy(copies, ({ file }) => file)].flatMap(([file, own]) =>
      own.map((violation, at) => ({ violation, place: `${kind} ${at} in ${file}` })),
    );
    const unseen = placed.filter(({ place }) => !hasMark(place));
    return counts.flatMap((count, at) => {
      const copy = unseen[at];
      return copy ? { violation: copy.violation, marks: [count, copy.place] } : [];
    });
  });
}
