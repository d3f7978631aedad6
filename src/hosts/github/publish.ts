import type { Plan } from "../../amendments/plan.js";
import { tagsIn } from "../../amendments/whereabouts.js";
import { findAmendment, isPending, type State } from "../../domain/amendment.js";
import { REVIEW_LABEL } from "../../render/proposal.js";
import type { Settings } from "../../settings/schema.js";
import type { Published } from "../host.js";
import { advance, type Progress } from "./advance.js";
import { announce, type Debt } from "./announce.js";
import type { CaughtUp } from "./catch-up.js";
import { before, type Conversation, knowsItsEnd, loadComments, prefetchComments, SLACK_MS } from "./conversations.js";
import { removeDuplicates } from "./duplicates.js";
import { attempt } from "./refusals.js";
import type { Remote } from "./remote.js";

/** Whether a thread may be owed something once `next` is saved. */
function isOwed(conversation: Conversation, { state, unanswered, unheard }: CaughtUp, next: State): boolean {
  const { amendmentId, thread, said, comments } = conversation;
  const amendment = findAmendment(next, amendmentId);
  if (!amendment || unheard.has(amendmentId)) return false;
  const hasChanged = JSON.stringify(amendment) !== JSON.stringify(findAmendment(state, amendmentId));
  const lacksEnd = !isPending(amendment) && !knowsItsEnd(conversation, amendment);
  // Many repositories lock every closed PR for good. What could not be said there waits until it is unlocked.
  if (thread.locked && comments)
    return hasChanged || (lacksEnd && (thread.open || thread.labels.includes(REVIEW_LABEL)));
  if (unanswered.some((each) => each.conversation === conversation)) return true;
  if (!comments) return hasChanged;
  return lacksEnd || (isPending(amendment) && amendment.remindedAt !== undefined && !said.has("reminder"));
}

/** The cursor never passes a thread that is unread or still owed something, so a run that dies loses nothing. */
export function cursorFor(news: CaughtUp, next: State): string | undefined {
  if (news.unheard.size) return news.state.caughtUpTo;
  const owed = news.conversations.filter((conversation) => isOwed(conversation, news, next));
  return [news.startedAt, ...owed.map(({ thread }) => thread.updatedAt)]
    .map((time) => before(time, SLACK_MS))
    .sort()[0];
}

/** `leave` names amendments that another live run is about to deliver. */
export async function publish(
  remote: Remote,
  news: CaughtUp,
  plan: Plan,
  settings: Settings,
  leave: ReadonlySet<string>,
): Promise<Published> {
  await removeDuplicates(remote, news);
  const progress = new Map<string, Progress>();
  const reached = () => [...progress.values()];
  for (const amendment of plan.state.amendments.filter(isPending)) {
    if (leave.has(amendment.id) || news.unheard.has(amendment.id)) continue;
    const mayMerge = !reached().some(({ merged }) => merged);
    progress.set(amendment.id, await advance({ remote, news, plan, settings, mayMerge }, amendment));
  }

  const owed = news.conversations.filter(
    (conversation) => isOwed(conversation, news, plan.state) && !progress.get(conversation.amendmentId)?.postponed,
  );
  await prefetchComments(remote, owed);
  for (const conversation of owed) {
    const amendment = findAmendment(plan.state, conversation.amendmentId);
    if (!amendment) continue;
    const commands = news.unanswered.filter((each) => each.conversation === conversation);
    const debt = { conversation, amendment, commands, progress: progress.get(amendment.id) ?? {} };
    await attempt(remote, `comment on #${conversation.thread.number}`, settle(remote, debt, plan));
  }
  return {
    toRecord: reached().some(({ opened, merged }) => opened ?? merged) || hasChangedSinceMerge(plan),
    failures: [...news.unheard.values(), ...reached().flatMap(({ undelivered }) => undelivered ?? [])],
  };
}

/** A merge is recorded as it was. Where the playbooks do not read so today, a further round records the difference. */
function hasChangedSinceMerge({ rulings, playbooks }: Plan): boolean {
  return rulings.some(({ decision }) => {
    if (decision.type !== "merged") return false;
    const { merged, amendmentId } = decision;
    if (merged.outcome !== "added") return true;
    const [tag, second] = tagsIn(playbooks).filter(({ id }) => id === amendmentId);
    return second !== undefined || tag?.file !== merged.file || tag.text !== merged.text;
  });
}

async function settle(remote: Remote, debt: Debt, plan: Plan): Promise<void> {
  await loadComments(remote, [debt.conversation]);
  await announce(remote, debt, plan);
}
