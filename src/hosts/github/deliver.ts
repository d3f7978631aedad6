import { branchOf } from "../../domain/paths.js";
import { readPackageFile } from "../../files/package.js";
import { deleteBranch } from "../../github/branches.js";
import { Refusal } from "../../github/errors.js";
import { openPull } from "../../github/pulls.js";
import { createIssue, editThread, setLabels, type Thread } from "../../github/threads.js";
import { visibilityOf } from "../../playbooks/visibility.js";
import { placeHash } from "../../render/diff.js";
import { textHash } from "../../render/markers.js";
import { LABELS, proposalBody, proposalTitle } from "../../render/proposal.js";
import { ruleText } from "../../rules/rule-text.js";
import type { Settings } from "../../settings/schema.js";
import { wholeText } from "../../text/encoding.js";
import { readProposalMarker, ruleInBody, withProposalMarker } from "./bodies.js";
import { withRecord } from "./lost/record.js";
import { ensureBranch, type Proposal } from "./proposal-branch.js";
import { attempt } from "./refusals.js";
import type { Remote } from "./remote.js";

const OWN_TEMPLATE = ".github/playbook-refine/proposal.md";
const ALLOW_PULLS =
  'Turn on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General, and give the token "pull-requests: write"';

async function describe(remote: Remote, { amendment, edit, playbooks }: Proposal, isPull: boolean) {
  const own = await remote.memory.tip.files.read(OWN_TEMPLATE);
  const template = own ? wholeText(own, OWN_TEMPLATE) : readPackageFile("templates/proposal.md");
  const visibility = visibilityOf(playbooks, edit.file, edit.after ?? "", amendment.id);
  const body = proposalBody({ amendment, edit, visibility, isPull, repositoryUrl: remote.url, template });
  return { title: proposalTitle(amendment), body: withRecord(body, amendment) };
}

export type Delivery =
  | { outcome: "opened"; thread: Thread }
  /** An approved issue on a protected branch lacks a PR. Where we may open none, its branch is enough. */
  | { outcome: "branch-only" }
  | { outcome: "undelivered"; why: string };

type PullDelivery = { outcome: "opened"; thread: Thread } | { outcome: "branch-only" | "undelivered"; why: string };

/** Opens the PR or the issue that a pending amendment lacks. */
export async function deliver(remote: Remote, proposal: Proposal, settings: Settings): Promise<Delivery> {
  const { id, approval, issueNumber } = proposal.amendment;
  if (approval !== undefined || settings.delivery === "pr" || !remote.hasIssues) {
    const pull = await deliverPull(remote, proposal, settings);
    if (pull.outcome === "opened") return pull;
    if (issueNumber !== undefined && pull.outcome === "undelivered")
      return { outcome: "undelivered", why: `${id} cannot be applied: ${pull.why}.` };
    if (issueNumber === undefined && !remote.hasIssues) {
      const why = `Neither a pull request nor an issue can be opened: ${pull.why}, or turn on Issues in the repository's settings.`;
      return { outcome: "undelivered", why };
    }
    remote.logger.warn(`An issue has to stand in for a pull request: ${pull.why}, or set "delivery: issue".`);
  }
  if (issueNumber !== undefined) return { outcome: "branch-only" };
  const issue = { ...(await describe(remote, proposal, false)), labels: LABELS };
  return { outcome: "opened", thread: await createIssue(remote.github, issue) };
}

async function deliverPull(remote: Remote, proposal: Proposal, settings: Settings): Promise<PullDelivery> {
  const mustMerge = proposal.amendment.approval !== undefined;
  const forbidden = (reason: string) => `GitHub takes no pull request from us (${reason}). ${ALLOW_PULLS}`;
  if (remote.memory.noPulls && !mustMerge) return { outcome: "undelivered", why: forbidden(remote.memory.noPulls) };
  const branch = await ensureBranch(remote, proposal, { isNew: !mustMerge });
  if (typeof branch === "object") return { outcome: "undelivered", why: branch.why };
  if (remote.memory.noPulls) return { outcome: "branch-only", why: forbidden(remote.memory.noPulls) };

  const head = branchOf(proposal.amendment.id);
  const draft = settings.draft && !mustMerge;
  const pull = { head, base: remote.defaultBranch, draft, ...(await describe(remote, proposal, true)) };
  const opened = await openPull(remote.github, pull);
  if (!(opened instanceof Refusal)) {
    if (draft && !opened.draft) remote.logger.warn(`GitHub would not open #${opened.number} as a draft.`);
    return { outcome: "opened", thread: opened };
  }
  // A 422 is about this one PR. It may even mean that there is one, which deleting its branch would close.
  if (opened.status !== 422) {
    remote.memory.pullsRefused(opened.reason);
    if (!mustMerge && branch === "ready")
      await attempt(remote, `delete the branch ${head}`, deleteBranch(remote.github, head));
  }
  return { outcome: mustMerge ? "branch-only" : "undelivered", why: forbidden(opened.reason) };
}

/** Labels cannot be given when a PR is opened. One that has been touched since keeps what people gave it. */
export async function ensureLabels({ github }: Remote, thread: Thread): Promise<void> {
  if (!thread.isPull || !thread.open || thread.labels.length) return;
  await setLabels(github, thread.number, LABELS);
  thread.labels = LABELS;
}

/**
 * Brings an open proposal up to date: after its rule was changed, or after a sibling's merge made it conflict. The
 * body follows the branch, so it never shows a rule that a merge would not bring.
 */
export async function refresh(
  remote: Remote,
  proposal: Proposal,
  thread: Thread,
  { justModified, justRestored }: { justModified: boolean; justRestored: boolean },
): Promise<{ outcome: "current" } | { outcome: "behind"; why: string }> {
  const { amendment, edit } = proposal;
  const marker = readProposalMarker(thread.body);
  const place = placeHash(edit);
  const reworded = justModified || (marker !== undefined && marker.text !== textHash(amendment));
  const hasMoved = thread.isPull && (justModified || justRestored || marker?.place !== place);
  // The branch of a wording that was lost stands on the commits that were lost with it.
  const branch = hasMoved ? await ensureBranch(remote, proposal, { reworded, rebase: justRestored }) : undefined;
  if (typeof branch === "object") return { outcome: "behind", why: branch.why };
  if (reworded) {
    const description = await describe(remote, proposal, thread.isPull);
    await editThread(remote.github, thread, description);
    thread.body = description.body;
  } else if (
    marker &&
    branch === "ready" &&
    (amendment.lines || ruleInBody(thread.body) === ruleText(amendment.proposedText))
  )
    await editThread(remote.github, thread, { body: withProposalMarker(thread.body, { ...marker, place }) });
  return { outcome: "current" };
}
