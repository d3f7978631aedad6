import type { RemarkFacts } from "../../domain/pull-request.js";
import { cleanText, redact } from "../../text/clean.js";
import { truncate } from "../../text/format.js";
import { visibleText } from "./markup.js";
import type { ReviewComment, ReviewThread } from "./thread.js";

/** A person may add to their own remark. In a file, Copilot's reviewer and its coding agent share one login. */
const isAnswer = ({ author }: ReviewComment, remark: ReviewComment) =>
  author?.login !== remark.author?.login || author?.isBot === true;

/**
 * What GitHub shows of a remark's fate. Only a model reads the replies, since "Done" and a refusal come in any words. To be resolved
 * with no reason shows nothing: people resolve what they refuse too.
 */
export function fateOf(thread: ReviewThread): Pick<RemarkFacts, "actedOn" | "doubt"> {
  const { first, replies, resolution, isOutdated, hasUnreadReplies, thumbs } = thread;
  if (thumbs && thumbs.down > thumbs.up) return { doubt: "voted-down" };
  if (resolution === "addressed" || isOutdated) return { actedOn: true };
  return hasUnreadReplies || replies.some((reply) => isAnswer(reply, first)) ? { doubt: "answered" } : {};
}

const MOST_REPLIES = 3;
const LONGEST_REPLY = { read: 65_536, shown: 240 };

/** The end of the discussion, without what it quotes or hides. Undefined if nobody answered. */
export function repliesIn({ first, replies }: ReviewThread): RemarkFacts["replies"] {
  if (!replies.some((reply) => isAnswer(reply, first))) return undefined;
  const said = replies.flatMap((reply) => {
    const { paragraphs } = visibleText(redact(reply.body.slice(0, LONGEST_REPLY.read)), []);
    const text = truncate(cleanText(paragraphs.map((each) => each.text).join(" ")), LONGEST_REPLY.shown);
    return text ? { by: isAnswer(reply, first) ? ("other" as const) : ("reviewer" as const), text } : [];
  });
  return said.length ? said.slice(-MOST_REPLIES) : undefined;
}
