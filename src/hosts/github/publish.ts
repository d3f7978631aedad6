import { editFor } from "../../amendments/apply.js";
import type { Plan } from "../../amendments/plan.js";
import type { PlanContext } from "../../amendments/work.js";
import { type Amendment, findAmendment, isPending, type State } from "../../domain/amendment.js";
import { RunError } from "../../domain/errors.js";
import { announce, land } from "./announce.js";
import type { News } from "./catch-up.js";
import { before, type Conversation, isMain, loadComments, numbersOf, SLACK_MS } from "./conversations.js";
import { deliver, ensureLabels, refresh } from "./deliver.js";
import { removeDuplicates } from "./duplicates.js";
import type { Remote } from "./remote.js";

/** What catching up found, with the state that it was found for. */
export interface CaughtUp extends News {
  state: State;
  startedAt: string;
}

/** Whether a thread may be owed something once `next` is saved. */
function isOwed(conversation: Conversation, { state, unanswered }: CaughtUp, next: State): boolean {
  const { amendmentId, said, comments } = conversation;
  const amendment = findAmendment(next, amendmentId);
  if (!amendment) return false;
  if (unanswered.some((each) => each.conversation === conversation)) return true;
  if (!comments) return JSON.stringify(amendment) !== JSON.stringify(findAmendment(state, amendmentId));
  return isPending(amendment)
    ? amendment.remindedAt !== undefined && !said.has("reminder")
    : ![...said].some((topic) => topic.startsWith("closed:"));
}

/** The cursor never passes a thread that is still owed something, so a run that dies after saving loses nothing. */
export function cursorFor(news: CaughtUp, next: State): string {
  const owed = news.conversations.filter((conversation) => isOwed(conversation, news, next));
  return (
    [news.startedAt, ...owed.map(({ thread }) => thread.updatedAt)].map((time) => before(time, SLACK_MS)).sort()[0] ??
    news.startedAt
  );
}

/** `leave` names amendments that another live run is about to deliver. True if something is left to record. */
export async function publish(
  remote: Remote,
  news: CaughtUp,
  plan: Plan,
  context: PlanContext,
  leave: ReadonlySet<string>,
): Promise<boolean> {
  let toRecord = false;
  await removeDuplicates(remote, news);
  for (const amendment of plan.state.amendments.filter((each) => isPending(each) && !leave.has(each.id))) {
    if (!canBeApplied(remote, amendment, plan)) continue;
    const thread = news.conversations.find((each) => isMain(amendment, each.thread))?.thread;
    const lacking =
      !numbersOf(amendment).length || (amendment.approval !== undefined && amendment.prNumber === undefined);
    const opened = lacking ? await deliver(remote, amendment, plan, context.settings) : undefined;
    if (opened) remote.opened.set(amendment.id, opened);
    toRecord ||= opened !== undefined;
    const justRecorded = news.decisions.some(
      ({ type, amendmentId }) => type === "delivered" && amendmentId === amendment.id,
    );
    const fresh =
      opened ??
      (justRecorded || Date.parse(thread?.createdAt ?? "") >= Date.parse(news.state.caughtUpTo ?? "")
        ? thread
        : undefined);
    if (fresh) await ensureLabels(remote, fresh);
    if (thread?.open) await refresh(remote, amendment, thread, plan);
    // An approval from the command line has no comment to answer, so its merge is tried here.
    const approvedHere = plan.rulings.some(
      ({ decision: { type, commentId, amendmentId } }) =>
        type === "approve" && commentId === undefined && amendmentId === amendment.id,
    );
    if (approvedHere && thread?.isPull && (await land(remote, thread, amendment)).merged) toRecord = true;
  }
  const owed = news.conversations.filter((conversation) => isOwed(conversation, news, plan.state));
  await loadComments(remote, owed);
  for (const conversation of owed) {
    const amendment = findAmendment(plan.state, conversation.amendmentId);
    const replies = news.unanswered.filter((each) => each.conversation === conversation);
    if (amendment && (await announce(remote, conversation, amendment, replies, plan))) toRecord = true;
  }
  return toRecord;
}

/** One amendment with a bad target must not hold up the others. */
function canBeApplied({ logger }: Remote, amendment: Amendment, plan: Plan): boolean {
  try {
    editFor(amendment, plan);
    return true;
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    logger.warn(error.message);
    return false;
  }
}
