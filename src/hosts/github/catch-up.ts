import { type CommentCommand, parseCommand } from "../../amendments/commands.js";
import { decide, type Decision } from "../../amendments/decide.js";
import { reworded } from "../../amendments/record.js";
import { isRepair } from "../../amendments/repairs.js";
import { hasLostItsEdit } from "../../amendments/restore.js";
import { isOverdue } from "../../amendments/upkeep.js";
import type { PlanContext, Work } from "../../amendments/work.js";
import { type Amendment, isPending, type State } from "../../domain/amendment.js";
import { orRefusal, Refusal } from "../../github/errors.js";
import type { Actor } from "../../github/people.js";
import { type Comment, type Thread, whoClosed } from "../../github/threads.js";
import { textOf } from "../../playbooks/library.js";
import { PROPOSE_ELSEWHERE } from "../../render/notices.js";
import { approvedText } from "./approved-text.js";
import { approvingReview, whyNotReviewer, whyVoid } from "./authority.js";
import {
  type Conversation,
  isMain,
  loadComments,
  mayHaveNews,
  numbersOf,
  type Survey,
  wasClosedByUs,
} from "./conversations.js";
import { forgottenDecision } from "./lost/commands.js";
import { endingOf } from "./lost/ending.js";
import { readMerge } from "./merge.js";
import { couldNot } from "./refusals.js";
import type { Remote } from "./remote.js";

/** A command that has no reply yet. Its answer comes from the state or the plan. */
export interface Unanswered {
  conversation: Conversation;
  commentId: number;
  command: CommentCommand["name"];
}

export interface News {
  decisions: Decision[];
  conversations: Conversation[];
  unanswered: Unanswered[];
  /** Second threads for one amendment, from two runs at once. */
  duplicates: Thread[];
  unheard: Survey["unheard"];
}

/** What catching up found, with the state that it was found for. */
export interface CaughtUp extends News {
  state: State;
  startedAt: string;
}

/** Turns what happened on GitHub into decisions, in order. It does not rely on the event: runs get cancelled. */
export async function catchUp(remote: Remote, found: Survey, work: Work, context: PlanContext): Promise<News> {
  const news: News = {
    decisions: [],
    conversations: [...found.conversations],
    unanswered: [],
    duplicates: [...found.strays],
    unheard: new Map(found.unheard),
  };
  const current = new Map(work.state.amendments.map((amendment) => [amendment.id, amendment]));
  const deliver = (amendment: Amendment, thread: Extract<Decision, { type: "delivered" }>["thread"]) => {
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
    if (!amendment) continue;
    // A thread is taken whole or not at all, since each command there may depend on the one before.
    const heard: Heard = { decisions: [], unanswered: [] };
    const result = await orRefusal(readConversation({ remote, context, work, heard, amendment, conversation }));
    if (result instanceof Refusal) {
      news.unheard.set(amendment.id, couldNot(`catch up with #${conversation.thread.number}`, result));
      continue;
    }
    news.decisions.push(...heard.decisions);
    news.unanswered.push(...heard.unanswered);
  }
  return news;
}

type Heard = Pick<News, "decisions" | "unanswered">;

interface Reading {
  remote: Remote;
  context: PlanContext;
  work: Work;
  heard: Heard;
  amendment: Amendment;
  conversation: Conversation;
}

const isReviewer = async ({ remote, context }: Reading, actor: Actor) =>
  (await whyNotReviewer(remote, context.settings, actor)) === undefined;

async function readConversation(reading: Reading): Promise<void> {
  const { remote, context, work, heard, amendment, conversation } = reading;
  const { thread } = conversation;
  if (mayHaveNews(thread, remote, work.state)) await loadComments(remote, [conversation]);
  const main = isMain(amendment, thread);
  // What is past comes first: a command from before it can no longer be carried out.
  const forgotten = main ? await forgottenDecision(remote, context.settings, conversation, amendment) : undefined;
  if (forgotten) heard.decisions.push(forgotten);
  if (forgotten?.type === "reworded") reading.amendment = reworded(amendment, forgotten.text);
  const past = main ? await pastDecision(reading) : undefined;
  if (past) heard.decisions.push(past);

  for (const comment of conversation.comments ?? []) {
    const command = parseCommand(comment.body);
    if (!command || conversation.said.has(`reply:${comment.id}`)) continue;
    if ((amendment.answers?.[comment.id] ?? amendment.declined?.[comment.id]) === undefined)
      heard.decisions.push(await decisionOf(reading, comment, command));
    heard.unanswered.push({ conversation, commentId: comment.id, command: command.name });
  }

  if (!main || past || !isPending(amendment) || thread.mergedAt) return;
  // "Approve and close" is one gesture on an issue, and must not end as a rejection.
  const approved = amendment.approval !== undefined || heard.decisions.some(({ type }) => type === "approve");
  if (!thread.open && (thread.isPull || !approved)) heard.decisions.push(await closeDecision(reading));
  else if (thread.isPull && isOverdue(amendment, context)) heard.decisions.push(...(await reviewDecision(reading)));
}

/** An end that we announced and the state has lost since, or a merge that it has yet to record. */
async function pastDecision(reading: Reading): Promise<Decision | undefined> {
  const { remote, context, amendment, conversation } = reading;
  const isUndecided = isPending(amendment) && amendment.reviewedAt === undefined;
  const ending = isUndecided ? await endingOf(remote, context.settings, conversation) : undefined;
  if (ending) {
    // Its thread has a repair as it was proposed, and no tag tells what a reviewer made of it.
    const { mergedAt, number } = conversation.thread;
    const merged =
      mergedAt && isRepair(amendment) ? await readMerge(remote, number, amendment, reading.work) : undefined;
    return { ...ending, type: "recalled", amendmentId: amendment.id, merged };
  }
  const isRecorded =
    amendment.appliedCycle !== undefined || amendment.mergedNothing === true || hasLostItsEdit(amendment);
  return conversation.thread.mergedAt && !isRecorded ? mergeDecision(reading) : undefined;
}

/** The decision that a command stands for. */
async function decisionOf(
  reading: Reading,
  comment: Comment,
  { name, argument, never }: CommentCommand,
): Promise<Decision> {
  const { remote, amendment, conversation } = reading;
  const { thread } = conversation;
  const asked = { amendmentId: amendment.id, by: comment.author.login, at: comment.createdAt, commentId: comment.id };
  const why = await whyVoid(remote, reading.context.settings, comment);
  if (why) return { ...asked, type: "void", why };
  const common = { ...asked, locked: thread.locked };
  if (name === "propose") return { ...common, type: "void", why: PROPOSE_ELSEWHERE };
  if (name === "modify") return { ...common, type: name, text: argument };
  if (name !== "approve") return { ...common, type: name, notes: argument || "No reason given.", never };
  const base = textOf(reading.work.playbooks, amendment.targetFile);
  const seen = await approvedText({ remote, amendment, base, thread, comment, modified: lastModification(reading) });
  if (seen.outcome === "unsure") return { ...common, type: "void", why: seen.why };
  const reopened = thread.open && wasClosedByUs(conversation);
  return { ...common, type: name, text: seen.text, head: seen.head, notes: argument, reopened };
}

/** The last `/modify-amendment` heard so far that the plan will carry out. */
function lastModification({ work, heard, context }: Reading): Decision | undefined {
  let [current, last]: [Work, Decision?] = [work];
  for (const decision of heard.decisions) {
    const step = decide(current, decision, context);
    current = step.work;
    if (decision.type === "modify" && step.ruling.carriedOut) last = decision;
  }
  return last;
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
    merged: await readMerge(remote, conversation.thread.number, amendment, reading.work),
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

async function reviewDecision({ remote, context, amendment, conversation }: Reading): Promise<Decision[]> {
  const review = await approvingReview(remote, context.settings, conversation.thread);
  return review ? [{ ...review, type: "reviewed", amendmentId: amendment.id }] : [];
}
