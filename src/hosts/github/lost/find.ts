import { idsInPlaybooks, withNewId } from "../../../amendments/namesakes.js";
import { isOnlyFromTag, originOf, REBUILT, withRestored } from "../../../amendments/restore.js";
import { hasWordsOf } from "../../../amendments/whereabouts.js";
import type { Work } from "../../../amendments/work.js";
import { type Amendment, findAmendment, type State } from "../../../domain/amendment.js";
import { groupBy, maxBy, memoize, unique } from "../../../domain/collections.js";
import { splitChange } from "../../../domain/proposal.js";
import type { GitHub } from "../../../github/client.js";
import { ownLogin } from "../../../github/people.js";
import { listThreads, type Thread } from "../../../github/threads.js";
import { PROPOSAL_LABEL } from "../../../render/proposal.js";
import { textHash } from "../../../render/markers.js";
import { readProposalMarker, ruleInBody } from "../bodies.js";
import { numbersOf } from "../conversations.js";
import { readRecord } from "./record.js";
import { shownIn } from "./shown.js";

const WORKFLOW_ACCOUNT = "github-actions[bot]";

/**
 * A force-push or a deleted branch takes the state away, or puts an older one in its place. The function that this
 * gives restores the amendments that our threads and tags tell of. Where none is lost, that costs a run one request.
 */
export function restorer(github: GitHub): (work: Work) => Promise<State> {
  const likelyThreads = memoize(async (since: string | undefined) => [
    ...(await listThreads(github, { labels: PROPOSAL_LABEL, since }, () => false)),
    // Labels get taken off, so where there is no state the newest threads are worth a look too.
    ...(since === undefined ? await listThreads(github, {}, () => true) : []),
  ]);
  return async (work) => {
    const { state } = work;
    const threads = await lostThreads(github, state, await likelyThreads(state.caughtUpTo));
    const isMissing = !Object.keys(state.stored).length;
    if (!threads.length && !isMissing) return state;
    const namesakes = groupBy(threads, ({ body }) => readProposalMarker(body)?.id);
    const proposals = [...namesakes.values()].flatMap((each) => proposalIn(each, work) ?? []);
    return withRestored({ ...work, state: withRoomFor(proposals, work) }, proposals);
  };
}

/** Frees the ids of lost proposals. Another rule's record gets a new id; one made from the same rule's tag gives way. */
function withRoomFor(proposals: readonly Amendment[], { state, playbooks }: Work): State {
  const takenIds = new Set([...idsInPlaybooks(playbooks), ...proposals.map(({ id }) => id)]);
  return proposals.reduce((next, proposal) => {
    const holder = findAmendment(next, proposal.id);
    if (!holder) return next;
    return isOnlyFromTag(holder) && hasWordsOf(holder.proposedText, proposal)
      ? { ...next, amendments: next.amendments.filter((each) => each !== holder) }
      : withNewId(next, holder, takenIds);
  }, state);
}

/** Whether a thread is the one that was opened for a record: it was made from words that the record has or had. */
function isThreadOf({ body }: Thread, { proposedText, originalText = proposedText, targetFile }: Amendment): boolean {
  const own = [proposedText, originalText];
  const record = readRecord(body);
  if (record) return own.includes(record.proposedText) || own.includes(record.originalText ?? record.proposedText);
  return own.some(
    (text) =>
      text === ruleInBody(body) || textHash({ targetFile, proposedText: text }) === readProposalMarker(body)?.text,
  );
}

/** Every proposal that we opened and the state does not know, oldest first, if there is one among the `likely`. */
async function lostThreads(github: GitHub, state: State, likely: readonly Thread[]): Promise<Thread[]> {
  const isUnknown = (thread: Thread) => {
    const id = readProposalMarker(thread.body)?.id;
    const known = findAmendment(state, id);
    if (!known) return id !== undefined;
    return !numbersOf(known).length && (isOnlyFromTag(known) || !isThreadOf(thread, known));
  };
  const authors = unique(likely.filter(isUnknown).map(({ author }) => author.login));
  const lost: Thread[] = [];
  for (const creator of await oursAmong(authors, github, state))
    lost.push(...(await listThreads(github, { creator }, () => false)).filter(isUnknown));
  return lost.sort((a, b) => a.number - b.number);
}

/** Anyone can copy a marker. Ours are the accounts that we work as, or are known to have worked as. */
async function oursAmong(logins: string[], github: GitHub, state: State): Promise<string[]> {
  const known = [WORKFLOW_ACCOUNT, state.dashboard?.openedBy, ...state.amendments.map(({ openedBy }) => openedBy)];
  const own = logins.every((login) => known.includes(login)) ? undefined : await ownLogin(github);
  return logins.filter((login) => known.includes(login) || login === own);
}

/** One amendment may have an issue and the PR that it became. A second copy of either has lost its labels. */
function proposalIn(threads: readonly Thread[], { playbooks }: Work): Amendment | undefined {
  const standing = (isPull: boolean) =>
    maxBy(threads.filter((each) => each.isPull === isPull).reverse(), ({ labels }) => Math.sign(labels.length));
  const [issue, pull] = [standing(false), standing(true)];
  const main = pull ?? issue;
  const marker = main && readProposalMarker(main.body);
  const origin = marker && originOf(marker.id);
  if (!main || !marker || !origin) return undefined;
  const { change, rest } = splitChange(readRecord(main.body) ?? shownIn(main, marker, playbooks, origin.proposedBy));
  return {
    id: marker.id,
    ...origin,
    proposedAt: (issue ?? main).createdAt,
    ...rest,
    ...change,
    rationale: REBUILT,
    status: "pending",
    issueNumber: issue?.number,
    prNumber: pull?.number,
    openedBy: main.author.login,
    url: main.url,
  };
}
