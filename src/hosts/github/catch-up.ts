import { type CommentCommand, parseCommand } from "../../amendments/commands.js";
import type { Decision } from "../../amendments/decide.js";
import { isOverdue } from "../../amendments/upkeep.js";
import type { PlanContext } from "../../amendments/work.js";
import { type Amendment, isPending, type State } from "../../domain/amendment.js";
import type { Actor } from "../../github/people.js";
import { approvers } from "../../github/pulls.js";
import { type Comment, type Thread, whoClosed } from "../../github/threads.js";
import { approvedText } from "./approved-text.js";
import { whyNotReviewer, whyVoid } from "./authority.js";
import { type Conversation, isMain, numbersOf, type Survey } from "./conversations.js";
import type { Remote } from "./remote.js";

/** A command that has no reply yet. Without a refusal, its answer comes from the plan. */
export interface Unanswered {
  conversation: Conversation;
  commentId: number;
  command: CommentCommand["name"];
  refusal?: string;
}

export interface News {
  decisions: Decision[];
  conversations: Conversation[];
  unanswered: Unanswered[];
  /** Second threads for one amendment, from two runs at once. */
  duplicates: Thread[];
}

/** Turns what happened on GitHub into decisions, in order. It does not rely on the event: runs get cancelled. */
export async function catchUp(remote: Remote, found: Survey, state: State, context: PlanContext): Promise<News> {
  const news: News = {
    decisions: [],
    conversations: [...found.conversations],
    unanswered: [],
    duplicates: [...found.strays],
  };
  const current = new Map(state.amendments.map((amendment) => [amendment.id, amendment]));
  const deliver = (amendment: Amendment, thread: Partial<Amendment>) => {
    news.decisions.push({ type: "delivered", amendmentId: amendment.id, thread });
    current.set(amendment.id, { ...amendment, ...thread });
  };
  for (const amendment of found.deleted)
    deliver(amendment, { [amendment.prNumber ? "prNumber" : "issueNumber"]: undefined, url: undefined });
  for (const conversation of found.unrecorded) {
    const { thread, amendmentId } = conversation;
    const amendment = current.get(amendmentId);
    if (!amendment) continue;
    if (thread.isPull ? amendment.prNumber : numbersOf(amendment).length) news.duplicates.push(thread);
    else {
      deliver(amendment, {
        [thread.isPull ? "prNumber" : "issueNumber"]: thread.number,
        openedBy: amendment.openedBy ?? thread.author.login,
        url: thread.url,
      });
      news.conversations.push(conversation);
    }
  }
  for (const conversation of news.conversations) {
    const amendment = current.get(conversation.amendmentId);
    if (amendment) await readConversation({ remote, context, news, amendment, conversation });
  }
  return news;
}

interface Reading {
  remote: Remote;
  context: PlanContext;
  news: News;
  amendment: Amendment;
  conversation: Conversation;
}

const isReviewer = async ({ remote, context }: Reading, actor: Actor) =>
  (await whyNotReviewer(remote, context.settings, actor)) === undefined;

async function readConversation(reading: Reading): Promise<void> {
  const { news, amendment, conversation } = reading;
  const { thread, comments = [], said } = conversation;
  const main = isMain(amendment, thread);
  // A merge is a fact, and comes first: a command from before it can no longer be carried out.
  const unrecordedMerge = thread.mergedAt !== undefined && main && amendment.appliedCycle === undefined;
  if (unrecordedMerge) news.decisions.push(await mergeDecision(reading));

  const start = news.decisions.length;
  for (const comment of comments) {
    const command = parseCommand(comment.body);
    if (!command || said.has(`reply:${comment.id}`)) continue;
    const decided =
      amendment.answers?.[comment.id] === undefined ? await decisionOf(reading, comment, command) : undefined;
    if (typeof decided === "object") news.decisions.push(decided);
    news.unanswered.push({
      conversation,
      commentId: comment.id,
      command: command.name,
      refusal: typeof decided === "string" ? decided : undefined,
    });
  }

  if (!main || !isPending(amendment) || thread.mergedAt) return;
  // "Approve and close" is one gesture on an issue, and must not end as a rejection.
  const approved =
    amendment.approval !== undefined || news.decisions.slice(start).some(({ type }) => type === "approve");
  if (!thread.open && (thread.isPull || !approved)) news.decisions.push(await closeDecision(reading));
  else if (thread.isPull && isOverdue(amendment, reading.context))
    news.decisions.push(...(await reviewDecision(reading)));
}

/** The decision that a command stands for, or why it is refused. */
async function decisionOf(
  reading: Reading,
  comment: Comment,
  { name, argument, never }: CommentCommand,
): Promise<Decision | string> {
  const { remote, amendment, conversation, news } = reading;
  const refusal = await whyVoid(remote, reading.context.settings, comment);
  if (refusal) return refusal;
  if (name === "propose")
    return "This command works on the dashboard. To change this proposal's words, comment `/modify-amendment NEW TEXT`.";
  const common = { amendmentId: amendment.id, by: comment.author.login, at: comment.createdAt, commentId: comment.id };
  if (name === "modify") return { ...common, type: name, text: argument };
  if (name !== "approve") return { ...common, type: name, notes: argument || "No reason given.", never };
  const modified = news.decisions.some((each) => each.type === "modify" && each.amendmentId === amendment.id);
  const seen = modified ? {} : await approvedText(remote, amendment, conversation.thread, comment);
  if (seen.refusal) return seen.refusal;
  const reopened = conversation.thread.open && [...conversation.said].some((topic) => topic.startsWith("closed:"));
  return { ...common, type: name, notes: argument, text: seen.text, reopened };
}

async function mergeDecision(reading: Reading): Promise<Decision> {
  const { remote, amendment, conversation } = reading;
  const { login, isBot } = await whoClosed(remote.github, conversation.thread);
  // A bot that merges what a person approved, as a merge queue does, leaves nothing unreviewed.
  const [review] = isBot && !amendment.approval ? await reviewDecision(reading) : [];
  return {
    type: "merged",
    amendmentId: amendment.id,
    by: review?.by ?? login,
    at: conversation.thread.mergedAt,
    byBot: isBot && !review,
  };
}

async function closeDecision(reading: Reading): Promise<Decision> {
  const { remote, amendment, conversation } = reading;
  const closer = await whoClosed(remote.github, conversation.thread);
  const common = { amendmentId: amendment.id, at: conversation.thread.closedAt };
  if (!(await isReviewer(reading, closer)))
    return { ...common, type: "expire", notes: `Closed by ${closer.login}, who is no reviewer.` };
  return { ...common, type: "reject", by: closer.login, notes: "Closed without approval." };
}

async function reviewDecision(reading: Reading): Promise<Decision[]> {
  for (const actor of await approvers(reading.remote.github, reading.conversation.thread.number)) {
    if (await isReviewer(reading, actor))
      return [{ type: "reviewed", amendmentId: reading.amendment.id, by: actor.login, at: actor.at }];
  }
  return [];
}
