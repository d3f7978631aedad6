import { originOf, REBUILT, withRestored } from "../../../amendments/restore.js";
import type { Work } from "../../../amendments/work.js";
import { type Amendment, findAmendment, type State } from "../../../domain/amendment.js";
import { groupBy, maxBy, memoize, unique } from "../../../domain/collections.js";
import type { GitHub } from "../../../github/client.js";
import { ownLogin } from "../../../github/people.js";
import { listThreads, type Thread } from "../../../github/threads.js";
import { PROPOSAL_LABEL } from "../../../render/proposal.js";
import { readProposalMarker } from "../bodies.js";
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
    return withRestored(
      work,
      [...namesakes.values()].flatMap((each) => proposalIn(each, work) ?? []),
    );
  };
}

/** Every proposal that we opened and the state does not know, oldest first, if there is one among the `likely`. */
async function lostThreads(github: GitHub, state: State, likely: readonly Thread[]): Promise<Thread[]> {
  const isUnknown = ({ body }: Thread) => {
    const id = readProposalMarker(body)?.id;
    return id !== undefined && !findAmendment(state, id);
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
  return {
    id: marker.id,
    ...origin,
    proposedAt: (issue ?? main).createdAt,
    ...(readRecord(main.body) ?? shownIn(main, marker, playbooks, origin.proposedBy)),
    rationale: REBUILT,
    status: "pending",
    issueNumber: issue?.number,
    prNumber: pull?.number,
    openedBy: main.author.login,
    url: main.url,
  };
}
