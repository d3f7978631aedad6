import { maskCode, sentencesOf } from "../../text/code-spans.js";
import { visibleText } from "./markup.js";
import type { ReviewComment, ReviewThread } from "./thread.js";

export type Fate = "acted-on" | "disputed" | "unknown";

const DONE =
  /^\W*(?:(?:ok|okay|yes|yeah|yep|sure|oops|ah|thanks|sorry)\W+)*(?:I(?:['’]ve| have)? |just )*(?:done|fixed|addressed|added|removed|updated|changed|reverted|renamed|applied|moved|replaced|resolved)\b|\b(?:fixed|addressed|done|resolved) (?:in|now|by)\b|\b(?:good|nice|great) (?:catch|point|call|idea)\b(?!,? but)|\bwill (?:do|fix|add|change|update|revert)\b/i;
const CONCEDED = /\b(?:you(?:['’]re| are) (?:\w+ )?right|fair enough|fair point)\b(?!,? but)/i;
const AGREED = /\b(?:agreed|I agree|makes sense|sounds good)\b(?!,? but)/i;
const REFUSED =
  /\b(?:disagree|intentional(?:ly)?|deliberate(?:ly)?|on purpose|by design|as (?:intended|designed)|false positive|won['’]?t ?(?:fix|change|do)|not (?:needed|necessary|applicable|relevant|valid|true|correct|a (?:\w+ )?(?:bug|problem|issue|concern))|no need|out of scope|(?:is|that['’]s) (?:wrong|incorrect|invalid)|(?:leav|keep)(?:e|ing)? (?:it|this|that) as|rather (?:not|keep)|prefer (?:to keep|not)|don['’]t (?:think|agree))\b|^\W*(?:no|nope)[,.!]/i;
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
