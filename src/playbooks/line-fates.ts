import { diffArrays } from "diff";
import { overlap, tokensOf } from "../text/tokens.js";

/** In its own place, a line that is a little like an old one is that line, reworded. Elsewhere it may be another. */
export const ALIKE_IN_PLACE = 0.3;
const ALIKE_ELSEWHERE = 0.6;

export const likeness = (a: string, b: string): number => overlap(new Set(tokensOf(a)), new Set(tokensOf(b)));

interface Changed {
  text: string;
  /** Its index in the older text, or where it was put in. */
  at: number;
  hunk: number;
}

function changedLines(before: string[], after: string[]): Record<"gone" | "come", Changed[]> {
  const [gone, come]: [Changed[], Changed[]] = [[], []];
  let [at, hunk] = [0, 0];
  for (const { added, removed, value } of diffArrays(before, after)) {
    if (!added && !removed) hunk++;
    else
      for (const [more, text] of value.entries())
        if (text.trim()) (added ? come : gone).push({ text, at: at + more, hunk });
    if (!added) at += value.length;
  }
  return { gone, come };
}

/** What each line of `before` reads in `after`. Undefined for one that was removed. */
export function fatesOf(before: string[], after: string[]): (string | undefined)[] {
  const { gone, come } = changedLines(before, after);
  const pairs = gone.flatMap((old) =>
    come.flatMap((now) => {
      const score = old.text === now.text ? 2 : likeness(old.text, now.text);
      if (old.hunk !== now.hunk) return score >= ALIKE_ELSEWHERE ? [{ old, now, score }] : [];
      // What is left over in one place is paired in order.
      return [{ old, now, score: score >= ALIKE_IN_PLACE ? score + ALIKE_IN_PLACE : 0 }];
    }),
  );
  const fates: (string | undefined)[] = [...before];
  for (const { at } of gone) fates[at] = undefined;
  const taken = new Set<Changed>();
  for (const { old, now } of pairs.sort((a, b) => b.score - a.score)) {
    if (taken.has(old) || taken.has(now)) continue;
    taken.add(old).add(now);
    fates[old.at] = now.text;
  }
  return fates;
}
