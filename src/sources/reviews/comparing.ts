import { posix } from "node:path";
import { groupBy } from "../../domain/collections.js";
import { adviceOf, type Passage } from "../../evidence/passages.js";
import { essenceOf, tokensOf } from "../../text/tokens.js";
import type { Comparing } from "../source.js";
import { withoutHedges } from "./hedges.js";

/** Remarks on one piece of code share its words, whatever they ask for, so a group needs more than one from a log. */
const LEAST_QUALITY = 0.45;
/** An address tells where to read more, and any two share most of their words. */
const ADDRESS = / ?`https?:\/\/[^\s`]+`/g;

export const comparing: Comparing = {
  isComparable: ({ remark }) => !remark?.wordless,
  // Only a title marks the part of a remark that says what to do.
  wordingOf(passage) {
    const text = passage.text.replace(ADDRESS, "") || passage.text;
    return { text, advice: passage.statements.every(({ advice }) => advice) ? text : adviceOf(passage) };
  },
  // "Please revert this" leaves its subject to the file that it was made on.
  termsOf: ({ reflection }, words) => [
    ...withoutHedges(words),
    ...reflection.paths.flatMap((path) => tokensOf(posix.basename(path))),
  ],
  isLesson(passages, quality, arePaired) {
    const asking = passages.filter(({ reflection }) => reflection.remark?.asks);
    return quality >= LEAST_QUALITY && asking.length * 2 >= passages.length && !restsOnOneCopy(passages, arePaired);
  },
};

/**
 * A remark that was pasted once is so like its copy that any third one makes a tight group with them. That is still
 * only two wordings, which must be as alike as any pair.
 */
function restsOnOneCopy(passages: readonly Passage[], arePaired: (a: number, b: number) => boolean): boolean {
  const wordings = [...groupBy([...passages.entries()], ([, { text }]) => essenceOf(text)).values()];
  if (wordings.length !== 2 || wordings.some((copies) => copies.length > 2)) return false;
  const [a = 0, b = 0] = wordings.map(([first]) => first?.[0]);
  return !arePaired(a, b);
}
