import { editFor } from "../../amendments/apply.js";
import type { Plan } from "../../amendments/plan.js";
import type { Amendment } from "../../domain/amendment.js";
import { RunError } from "../../domain/errors.js";
import { orRefusal, Refusal } from "../../github/errors.js";
import type { Thread } from "../../github/threads.js";
import type { Settings } from "../../settings/schema.js";
import type { CaughtUp } from "./catch-up.js";
import { isMain, numbersOf } from "./conversations.js";
import { deliver, ensureLabels, refresh } from "./deliver.js";
import { land, WILL_RETRY } from "./land.js";
import type { Proposal } from "./proposal-branch.js";
import { attempt, couldNot } from "./refusals.js";
import type { Remote } from "./remote.js";

/** How far one run got with a pending amendment. Replies are written from this, and so say only what happened. */
export interface Progress {
  opened?: boolean;
  /** Why it lacks the issue or the PR that it needs. */
  undelivered?: string;
  /** Why its thread does not show the stored rule. */
  behind?: string;
  merged?: boolean;
  /** Why its approved PR is not merged. */
  unmerged?: string;
  /** Its merge must wait for the next round, which rebuilds it on the PR that this one merged. */
  postponed?: boolean;
}

export interface Advance {
  remote: Remote;
  news: CaughtUp;
  plan: Plan;
  settings: Settings;
  mayMerge: boolean;
}

/** Opens, updates and merges what a pending amendment is due. Nothing that goes wrong here holds up the others. */
export async function advance(step: Advance, amendment: Amendment): Promise<Progress> {
  const { remote, news, plan } = step;
  const drafted = proposalOf(amendment, plan);
  if (drafted.outcome === "impossible") {
    remote.logger.warn(drafted.why);
    return { behind: drafted.why, unmerged: drafted.why };
  }
  const { proposal } = drafted;
  const thread = news.conversations.find((each) => isMain(amendment, each.thread))?.thread;
  const lacking =
    !numbersOf(amendment).length || (amendment.approval !== undefined && amendment.prNumber === undefined);
  const delivery = lacking ? await open(step, proposal) : {};
  if (!thread?.open) return delivery;
  if (isYoung(thread, amendment, news)) await attempt(remote, `label #${thread.number}`, ensureLabels(remote, thread));
  const updated = await update(step, proposal, thread);
  return { ...delivery, ...updated, ...(thread.isPull && (await merge(step, proposal, thread))) };
}

type Drafted = { outcome: "drafted"; proposal: Proposal } | { outcome: "impossible"; why: string };

function proposalOf(amendment: Amendment, plan: Plan): Drafted {
  try {
    return { outcome: "drafted", proposal: { amendment, edit: editFor(amendment, plan), playbooks: plan.playbooks } };
  } catch (error) {
    if (error instanceof RunError) return { outcome: "impossible", why: error.message };
    throw error;
  }
}

/** The run that opened it may have died before it gave the labels. */
const isYoung = ({ createdAt }: Thread, { id }: Amendment, { decisions, state }: CaughtUp) =>
  decisions.some(({ type, amendmentId }) => type === "delivered" && amendmentId === id) ||
  Date.parse(createdAt) >= Date.parse(state.caughtUpTo ?? "");

async function open({ remote, settings }: Advance, proposal: Proposal): Promise<Progress> {
  const { id } = proposal.amendment;
  const delivery = await orRefusal(deliver(remote, proposal, settings));
  if (delivery instanceof Refusal) return { undelivered: couldNot(`open the proposal ${id}`, delivery) };
  if (delivery.outcome === "undelivered") return { undelivered: delivery.why };
  if (delivery.outcome === "branch-only") return {};
  const { thread } = delivery;
  remote.memory.proposalOpened(id, thread);
  await attempt(remote, `label #${thread.number}`, ensureLabels(remote, thread));
  return { opened: true };
}

const ruled = ({ rulings }: Plan, { id }: Amendment, type: string) =>
  rulings.some(({ decision, carriedOut }) => carriedOut && decision.type === type && decision.amendmentId === id);

async function update({ remote, plan }: Advance, proposal: Proposal, thread: Thread): Promise<Progress> {
  const { amendment } = proposal;
  const changes = { justModified: ruled(plan, amendment, "modify"), justRestored: ruled(plan, amendment, "reworded") };
  const result = await orRefusal(refresh(remote, proposal, thread, changes));
  if (!(result instanceof Refusal) && result.outcome === "current") return {};
  const what = `update #${thread.number}`;
  const behind = result instanceof Refusal ? couldNot(what, result) : `Could not ${what}: ${result.why}.`;
  remote.logger.warn(behind);
  return { behind };
}

async function merge({ remote, news, plan, mayMerge }: Advance, proposal: Proposal, thread: Thread): Promise<Progress> {
  const { amendment } = proposal;
  const isFresh =
    ruled(plan, amendment, "approve") ||
    news.unanswered.some(({ command, commentId }) => command === "approve" && amendment.answers?.[commentId]);
  // An approved issue that became a PR, a rollback and a review leave the merge to a person.
  const isAsked = amendment.approval?.merge ?? (isFresh && amendment.issueNumber === undefined);
  if (!amendment.approval || !isAsked) return {};
  if (!mayMerge) return { postponed: true };
  const result = await orRefusal(land(remote, proposal, thread, isFresh));
  if (!(result instanceof Refusal) && result.outcome === "merged") return { merged: true };
  const unmerged = result instanceof Refusal ? `${couldNot("merge it", result)} ${WILL_RETRY}` : result.why;
  remote.logger.warn(`#${thread.number} is approved. ${unmerged}`);
  return { unmerged };
}
