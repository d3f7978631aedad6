import { hasLostItsEdit } from "../../amendments/restore.js";
import { type Amendment, isPending, type State, STATUSES } from "../../domain/amendment.js";
import { groupBy } from "../../domain/collections.js";
import { branchOf } from "../../domain/paths.js";
import { orRefusal, Refusal } from "../../github/errors.js";
import { pullsFrom } from "../../github/pulls.js";
import { type Comment, getThread, listComments, listThreads, type Thread } from "../../github/threads.js";
import { isTrusted } from "./authority.js";
import { readNoticeTopics, readProposalMarker } from "./bodies.js";
import { couldNot } from "./refusals.js";
import type { Discussion } from "./discussion.js";
import type { Remote } from "./remote.js";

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
  /** Amendments whose threads GitHub would not let us read, each with what it said. */
  unheard: Map<string, string>;
}

/** Allows for clocks that differ, and for lists that lag. */
export const SLACK_MS = 5 * 60_000;
export const before = (time: string, ms: number): string =>
  new Date((Date.parse(time) || ms) - ms).toISOString().replace(/\.\d+Z$/, "Z");

export const numbersOf = ({ issueNumber, prNumber }: Amendment): number[] =>
  [issueNumber, prNumber].filter((number) => number !== undefined);

/** The thread on which an amendment is decided: its PR, if an approved issue became one. */
export const isMain = (amendment: Amendment, thread: Thread): boolean => numbersOf(amendment).at(-1) === thread.number;

export const wasClosedByUs = ({ said }: Discussion): boolean => [...said].some((topic) => topic.startsWith("closed:"));

/** Whether a thread has our notice of its end. One that says "applied" of an edit that is lost does not count. */
export const knowsItsEnd = (discussion: Discussion, amendment: Amendment): boolean =>
  wasClosedByUs(discussion) && !(hasLostItsEdit(amendment) && discussion.end?.status === "approved");

/** Finds the threads that may have news. The cost follows our own threads, not the repository's issues. */
export async function survey(remote: Remote, state: State): Promise<Survey> {
  const delivered = state.amendments.filter((amendment) => numbersOf(amendment).length);
  const listed = await listOurs(remote, delivered, state.caughtUpTo);
  const result: Survey = { conversations: [], unrecorded: [], deleted: [], strays: [], unheard: new Map() };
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
        (needed ? await orRefusal(getThread(remote.github, number, number === amendment.prNumber)) : undefined);
      if (thread instanceof Refusal) result.unheard.set(amendment.id, couldNot(`read #${number}`, thread));
      else if (thread) result.conversations.push({ amendmentId: amendment.id, thread, said: new Set() });
      else if (awaited) result.deleted.push(amendment);
    }
  }
  result.unrecorded = await findUnrecorded(remote, state, result);
  const known = [...result.conversations, ...result.unrecorded].map(({ thread }) => thread.number);
  result.strays = [...listed.values()].filter((thread) => !known.includes(thread.number) && isStray(thread, delivered));
  const all = [...result.conversations, ...result.unrecorded];
  await prefetchComments(
    remote,
    all.filter(({ thread }) => mayHaveNews(thread, remote, state)),
  );
  return result;
}

/** One with a comment was closed by us before and reopened, or is in use. */
function isStray({ open, isPull, commentCount, body, createdAt }: Thread, delivered: readonly Amendment[]): boolean {
  const id = open && !isPull && !commentCount ? readProposalMarker(body)?.id : undefined;
  return delivered.some((each) => each.id === id && createdAt >= before(each.proposedAt, SLACK_MS));
}

export const mayHaveNews = ({ number, updatedAt }: Thread, { trigger }: Remote, { caughtUpTo }: State): boolean =>
  number === trigger?.number || isSince(updatedAt, caughtUpTo);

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

async function findUnrecorded(remote: Remote, state: State, { deleted, unheard }: Survey): Promise<Conversation[]> {
  const found: Conversation[] = [];
  const add = (amendmentId: string, thread: Thread) => found.push({ amendmentId, thread, said: new Set() });
  for (const { id } of state.amendments.filter((each) => remote.memory.opened.has(each.id))) {
    const thread = remote.memory.opened.get(id);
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
    const pulls = await orRefusal(pullsFrom(remote.github, branchOf(amendment.id)));
    if (pulls instanceof Refusal) unheard.set(amendment.id, couldNot(`look for the PR of ${amendment.id}`, pulls));
    for (const thread of pulls instanceof Refusal ? [] : [...pulls, ...issues]) {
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

/** Saves requests by loading several threads at once. If one is refused, each is left to be loaded on its own. */
export async function prefetchComments(remote: Remote, discussions: readonly Discussion[]): Promise<void> {
  if (discussions.length > 1) await orRefusal(loadComments(remote, discussions));
}

export async function loadComments(remote: Remote, discussions: readonly Discussion[]): Promise<void> {
  const wanting = discussions.filter(({ comments }) => !comments);
  const found = await listComments(
    remote.github,
    wanting.map(({ thread }) => thread),
  );
  for (const discussion of wanting)
    Object.assign(discussion, await sortOut(remote, discussion.thread, found.get(discussion.thread.number) ?? []));
}

/** Tells our own comments from the others. */
async function sortOut(remote: Remote, thread: Thread, all: readonly Comment[]): Promise<Omit<Discussion, "thread">> {
  const [comments, repeats]: [Comment[], number[]] = [[], []];
  const [said, spoken] = [new Set<string>(), new Set<string>()];
  let end: Discussion["end"];
  for (const comment of all) {
    const topics = readNoticeTopics(comment.body);
    const byOpener = comment.author.login === thread.author.login;
    if (!topics.length || !(byOpener || (await isTrusted(remote, comment.author)))) {
      comments.push(comment);
      continue;
    }
    topics.forEach((topic) => said.add(topic));
    const status = STATUSES.find((each) => topics.includes(`closed:${each}`));
    if (byOpener && status && status !== "pending") end = { status, at: comment.createdAt };
    const words = `${comment.author.login}\n${comment.body}`;
    if (spoken.has(words)) repeats.push(comment.id);
    spoken.add(words);
  }
  return { comments, repeats, said, end };
}
