import type { RemarkFacts } from "../../domain/pull-request.js";
import type { ReviewComment, ReviewThread } from "./thread.js";

/** A person may add to their own remark. In a file, Copilot's reviewer and its coding agent share one login. */
const isAnswer = ({ author }: ReviewComment, remark: ReviewComment) =>
  author?.login !== remark.author?.login || author?.isBot === true;

/**
 * What GitHub shows of a remark's fate. No reply is read, since "Done" and a refusal come in any words. To be resolved
 * with no reason shows nothing: people resolve what they refuse too.
 */
export function fateOf(thread: ReviewThread): Pick<RemarkFacts, "actedOn" | "doubt"> {
  const { first, replies, resolution, isOutdated, hasUnreadReplies, thumbs } = thread;
  if (thumbs && thumbs.down > thumbs.up) return { doubt: "voted-down" };
  if (resolution === "addressed" || isOutdated) return { actedOn: true };
  return hasUnreadReplies || replies.some((reply) => isAnswer(reply, first)) ? { doubt: "answered" } : {};
}
