import { groupBy } from "../../domain/collections.js";
import type { Passage } from "../../evidence/passages.js";
import { essenceOf } from "../../text/tokens.js";
import { PAIR } from "./cluster.js";
import { KEEP_REMARKS } from "./quality.js";

/**
 * A remark that was pasted once is so like its copy that any third one makes a tight group with them. That is still
 * only two wordings, which must be as alike as any pair.
 */
function restsOnOneCopy(passages: readonly Passage[], likeness: (a: number, b: number) => number): boolean {
  const wordings = [...groupBy([...passages.entries()], ([, { text }]) => essenceOf(text)).values()];
  if (wordings.length !== 2 || wordings.some((copies) => copies.length > 2)) return false;
  const [a = 0, b = 0] = wordings.map(([first]) => first?.[0]);
  return likeness(a, b) < PAIR;
}

/** Whether a group of remarks is a lesson. `likeness` takes two places in `passages`. */
export function isLessonOfReviews(
  passages: readonly Passage[],
  quality: number,
  likeness: (a: number, b: number) => number,
): boolean {
  const asking = passages.filter(({ reflection }) => reflection.remark?.asks);
  return quality >= KEEP_REMARKS && asking.length * 2 >= passages.length && !restsOnOneCopy(passages, likeness);
}
