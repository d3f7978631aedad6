import { type Amendment, isPending, type State } from "../../domain/amendment.js";
import { groupBy } from "../../domain/collections.js";
import { branchOf } from "../../domain/paths.js";
import { pullsFrom } from "../../github/pulls.js";
import { getThread, listComments, listThreads, type Thread } from "../../github/threads.js";
import { isTrusted } from "./authority.js";
import { readNoticeTopics, readProposalMarker } from "./bodies.js";
import type { Discussion, Remote } from "./remote.js";

/** An amendment's issue or PR. */
export interface Conversation extends Discussion {
  amendmentId: string;
}

export interface Survey {
  conversations: Conversation[];
  /** Opened, but not yet in the state: by this run, or by one that died before it could save the number. */
  unrecorded: Conversation[];
  /** Pending amendments whose issue was deleted. */
  deleted: Amendment[];
  /** Second issues for one amendment, left open by a run that raced another and then died. */
  strays: Thread[];
}

/** Allows for clocks that differ, and for lists that lag. */
export const SLACK_MS = 5 * 60_000;
export const before = (time: string, ms: number): string =>
  new Date((Date.parse(time) || ms) - ms).toISOString().replace(/\.\d+Z$/, "Z");

export const numbersOf = ({ issueNumber, prNumber }: Amendment): number[] =>
  [issueNumber, prNumber].filter((number) => number !== undefined);

/** The thread on which an amendment is decided: its PR, if an approved issue became one. */
export const isMain = (amendment: Amendment, thread: Thread): boolean => numbersOf(amendment).at(-1) === thread.number;

/** Finds the threads that may have news. The cost follows our own threads, not the repository's issues. */
export async function survey(remote: Remote, state: State): Promise<Survey> {
  const delivered = state.amendments.filter((amendment) => numbersOf(amendment).length);
  const listed = await listOurs(remote, delivered, state.caughtUpTo);
  const result: Survey = { conversations: [], unrecorded: [], deleted: [], strays: [] };
  for (const amendment of delivered) {
    for (const number of numbersOf(amendment)) {
      const awaited = isPending(amendment) && number === numbersOf(amendment).at(-1);
      // What was settled after the cursor may have been left half announced.
      const needed =
        awaited ||
        number === remote.trigger?.number ||
        (!listed.size && isSince(amendment.reviewedAt, state.caughtUpTo));
      const thread =
        listed.get(number) ??
        (needed ? await getThread(remote.github, number, number === amendment.prNumber) : undefined);
      if (thread) result.conversations.push({ amendmentId: amendment.id, thread, said: new Set() });
      else if (awaited) result.deleted.push(amendment);
    }
  }
  result.unrecorded = await findUnrecorded(remote, state, result.deleted);
  const known = [...result.conversations, ...result.unrecorded].map(({ thread }) => thread.number);
  result.strays = [...listed.values()].filter((thread) => !known.includes(thread.number) && isStray(thread, delivered));
  const active = [...result.conversations, ...result.unrecorded].filter(
    ({ thread }) => thread.number === remote.trigger?.number || isSince(thread.updatedAt, state.caughtUpTo),
  );
  await loadComments(remote, active);
  return result;
}

/** One with a comment was closed by us before and reopened, or is in use. */
function isStray({ open, isPull, commentCount, body, createdAt }: Thread, delivered: readonly Amendment[]): boolean {
  const id = open && !isPull && !commentCount ? readProposalMarker(body)?.id : undefined;
  return delivered.some((each) => each.id === id && createdAt >= before(each.proposedAt, SLACK_MS));
}

const isSince = (time: string | undefined, cursor: string | undefined) =>
  cursor === undefined || Date.parse(time ?? "") >= Date.parse(cursor);

async function listOurs(
  { github }: Remote,
  delivered: readonly Amendment[],
  cursor: string | undefined,
): Promise<Map<number, Thread>> {
  const listed = new Map<number, Thread>();
  for (const [creator, own] of groupBy(delivered, ({ openedBy }) => openedBy)) {
    if (creator === undefined) continue;
    // Reaching back to the oldest pending proposal shows which of them still exist.
    const starts = own.filter(isPending).map(({ proposedAt }) => before(proposedAt, SLACK_MS));
    const since = cursor && [cursor, ...starts].sort()[0];
    const lowest = Math.min(...own.flatMap(numbersOf));
    for (const thread of await listThreads(github, { creator, since }, ({ number }) => number <= lowest))
      listed.set(thread.number, thread);
  }
  return listed;
}

async function findUnrecorded(remote: Remote, state: State, deleted: readonly Amendment[]): Promise<Conversation[]> {
  const found: Conversation[] = [];
  const add = (amendmentId: string, thread: Thread) => found.push({ amendmentId, thread, said: new Set() });
  for (const { id } of state.amendments.filter((each) => remote.opened.has(each.id))) {
    const thread = remote.opened.get(id);
    const recorded = state.amendments.some((each) => thread && numbersOf(each).includes(thread.number));
    if (thread && !recorded) add(id, thread);
  }
  const waiting = state.amendments.filter(
    (each) => isPending(each) && !found.some(({ amendmentId }) => amendmentId === each.id),
  );
  const lacksThread = (each: Amendment) => !numbersOf(each).length || deleted.includes(each);
  const isOurs = async (thread: Thread, { id, proposedAt }: Amendment) =>
    readProposalMarker(thread.body)?.id === id &&
    thread.createdAt >= before(proposedAt, SLACK_MS) &&
    (await isTrusted(remote, thread.author, state));

  const since = waiting
    .filter(lacksThread)
    .map(({ proposedAt }) => before(proposedAt, SLACK_MS))
    .sort()[0];
  const recent =
    since && remote.hasIssues ? await listThreads(remote.github, { since }, ({ createdAt }) => createdAt < since) : [];
  for (const amendment of waiting) {
    if (!lacksThread(amendment) && !(amendment.approval && amendment.prNumber === undefined)) continue;
    const issues = lacksThread(amendment) ? recent.filter(({ isPull }) => !isPull).reverse() : [];
    for (const thread of [...(await pullsFrom(remote.github, branchOf(amendment.id))), ...issues]) {
      // A PR from our branch is ours even if a person opened it, through the compare link.
      const fromLink =
        thread.isPull &&
        amendment.approval !== undefined &&
        thread.createdAt >= before(amendment.approval.at, SLACK_MS);
      if (fromLink || (await isOurs(thread, amendment))) add(amendment.id, thread);
    }
  }
  return found;
}

export async function loadComments(remote: Remote, conversations: readonly Discussion[]): Promise<void> {
  const wanting = conversations.filter(({ comments }) => !comments);
  const found = await listComments(
    remote.github,
    wanting.map(({ thread }) => thread),
  );
  for (const conversation of wanting) {
    conversation.comments = [];
    conversation.repeats = [];
    const spoken = new Set<string>();
    for (const comment of found.get(conversation.thread.number) ?? []) {
      const topics = readNoticeTopics(comment.body);
      const ours =
        topics.length > 0 &&
        (comment.author.login === conversation.thread.author.login || (await isTrusted(remote, comment.author)));
      if (!ours) {
        conversation.comments.push(comment);
        continue;
      }
      topics.forEach((topic) => conversation.said.add(topic));
      const words = `${comment.author.login}\n${comment.body}`;
      if (spoken.has(words)) conversation.repeats.push(comment.id);
      spoken.add(words);
    }
  }
}
