import { maskCode, sentencesOf } from "../../text/code-spans.js";
import { visibleText } from "./markup.js";
import type { ReviewComment, ReviewThread } from "./thread.js";

export type Fate = "acted-on" | "disputed" | "unknown";

/** A clause that opens by telling of a change: "Done", "I've removed it", "Fixing". */
const DONE =
  /(?:^\W*|[.!,;:–—-] )(?:(?:I|we)(?:['’](?:ve|ll)| have| will)? |just |now |all |will )*(?:do(?:ne\b|\W*$)|(?:fix|address|add|remov|delet|updat|chang|revert|renam|appli|mov|replac|resolv|switch|implement)(?:ed\b|ing(?: it| this| that| them)?(?: now)?(?:[.!]|$)))/i;
const CONCEDED = /\b(?:you(?:['’]re| are) (?:\w+ )?right|fair enough|fair point)\b(?!,? but)/i;
const AGREED =
  /\b(?:agreed|I agree|makes sense|sounds good|(?:good|nice|great) (?:catch|point|call|idea)|will (?:fix|add|change|update|revert))\b(?!,? but)/i;
const REFUSED =
  /\b(?:disagree|intentional(?:ly)?|deliberate(?:ly)?|on purpose|by design|as (?:intended|designed)|false positive|won['’]?t ?(?:fix|change|do)|not (?:needed|necessary|applicable|relevant|valid|true|correct|a (?:\w+ )?(?:bug|problem|issue|concern))|no need|out of scope|(?:is|that['’]s) (?:wrong|incorrect|invalid)|(?:leav|keep)(?:e|ing)? (?:it|this|that) as|rather (?:not|keep)|prefer (?:to keep|not)|don['’]t (?:think|agree))\b|\b(?:fine|ok|okay) as\b|^\W*(?:(?:no|nope|incorrect|invalid)[,.!:]|(?:not (?!sure)|declin|skip|reject|dismiss))/i;
const WITHDRAWN =
  /\b(?:never ?mind|nvm|my (?:mistake|bad)|I was wrong|I stand corrected|(?:ignore|disregard) (?:this|that|me|my)|withdraw\w*|apologi[sz]e for the|I (?:misread|misunderstood))\b/i;

const proseOf = ({ body }: ReviewComment) =>
  maskCode(
    visibleText(body)
      .paragraphs.map(({ text }) => text)
      .join(" "),
  );

/** The same words mean the opposite from the reviewer: "you're right" then gives the remark up. */
function fateIn(reply: ReviewComment, isReviewer: boolean, before: Fate): Fate {
  const text = proseOf(reply);
  // Further on, a long reply has often turned to something else.
  const opening = sentencesOf(text).slice(0, 2).join(" ");
  if (isReviewer)
    return WITHDRAWN.test(opening) || (before !== "acted-on" && CONCEDED.test(opening)) ? "disputed" : before;
  if (DONE.test(text)) return "acted-on";
  if (REFUSED.test(opening)) return "disputed";
  return CONCEDED.test(opening) || AGREED.test(opening) ? "acted-on" : before;
}

/** What became of a remark: by the reason that it was resolved with, else by the last reply that takes a side. */
export function fateOf({ first, replies, resolution, isOutdated }: ReviewThread): Fate {
  if (resolution) return resolution === "addressed" ? "acted-on" : "disputed";
  const said = replies.reduce<Fate>(
    (fate, reply) => fateIn(reply, reply.author?.login === first.author?.login, fate),
    "unknown",
  );
  return said === "unknown" && (isOutdated === true || ADDRESSED_NOTE.test(first.body)) ? "acted-on" : said;
}

/** Whoever answers a remark with "Done" wrote the code. */
export const reportsDone = (reply: ReviewComment): boolean => DONE.test(proseOf(reply));

/** Bots add this to their own comment. */
export const ADDRESSED_NOTE = /^\W{0,4}(?:addressed|resolved|fixed) in (?:commits? )?[\da-f]{7}.*$/im;
