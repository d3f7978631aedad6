import { type Edit, editFor } from "../../amendments/apply.js";
import type { Work } from "../../amendments/work.js";
import type { Amendment } from "../../domain/amendment.js";
import { RunError } from "../../domain/errors.js";
import { branchOf } from "../../domain/paths.js";
import { readPackageFile } from "../../files/package.js";
import { deleteBranch } from "../../github/branches.js";
import { openPull } from "../../github/pulls.js";
import { createIssue, editThread, setLabels, type Thread } from "../../github/threads.js";
import { visibilityOf } from "../../playbooks/visibility.js";
import { placeHash } from "../../render/diff.js";
import { textHash } from "../../render/markers.js";
import { LABELS, proposalBody, proposalTitle } from "../../render/proposal.js";
import { ruleText } from "../../rules/rule-text.js";
import type { Settings } from "../../settings/schema.js";
import { plainText } from "../../text/encoding.js";
import { readProposalMarker, ruleInBody, withProposalMarker } from "./bodies.js";
import { ensureBranch } from "./proposal-branch.js";
import type { Remote } from "./remote.js";

const OWN_TEMPLATE = ".github/playbook-refine/proposal.md";
const ALLOW_PULLS =
  'Turn on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General';

async function describe(remote: Remote, amendment: Amendment, edit: Edit, work: Work, isPull: boolean) {
  const own = await remote.tip.files.read(OWN_TEMPLATE);
  const template = own ? plainText(own) : readPackageFile("templates/proposal.md");
  const visibility = visibilityOf(work.playbooks, edit.file, edit.after ?? "", amendment.id);
  return {
    title: proposalTitle(amendment),
    body: proposalBody({ amendment, edit, visibility, isPull, repositoryUrl: remote.url, template }),
  };
}

/** Opens the PR or the issue that a pending amendment lacks. An approved issue on a protected branch lacks a PR. */
export async function deliver(
  remote: Remote,
  amendment: Amendment,
  work: Work,
  settings: Settings,
): Promise<Thread | undefined> {
  const edit = editFor(amendment, work);
  const { github } = remote;
  const mustMerge = amendment.approval !== undefined;
  if (mustMerge || (remote.pullsAllowed && (settings.delivery === "pr" || !remote.hasIssues))) {
    const head = branchOf(amendment.id);
    const branch = await ensureBranch(remote, amendment, edit, work.playbooks, !mustMerge);
    const pull = {
      head,
      base: remote.defaultBranch,
      draft: settings.draft && !mustMerge,
      ...(await describe(remote, amendment, edit, work, true)),
    };
    const opened = branch !== "refused" && remote.pullsAllowed ? await openPull(github, pull) : undefined;
    if (opened) return opened;
    remote.pullsAllowed = false;
    const fix = branch === "refused" ? 'Exempt the branches "playbook-refine/**" from your branch rules' : ALLOW_PULLS;
    remote.logger.warn(
      `Pull requests cannot be opened here, so proposals go to issues. ${fix}, or set "delivery: issue".`,
    );
    if (!mustMerge && branch === "ready") await deleteBranch(github, head);
  }
  if (amendment.issueNumber !== undefined) return undefined;
  if (!remote.hasIssues) {
    throw new RunError(
      `Neither a pull request nor an issue can be opened. ${ALLOW_PULLS}, or turn on Issues in the repository's settings.`,
    );
  }
  return createIssue(github, { ...(await describe(remote, amendment, edit, work, false)), labels: LABELS });
}

/** Labels cannot be given when a PR is opened. One that has been touched since keeps what people gave it. */
export async function ensureLabels({ github }: Remote, thread: Thread): Promise<void> {
  if (!thread.isPull || !thread.open || thread.labels.length) return;
  await setLabels(github, thread.number, LABELS);
  thread.labels = LABELS;
}

/** Brings an open proposal up to date: after its rule was changed, or after a sibling's merge made it conflict. */
export async function refresh(remote: Remote, amendment: Amendment, thread: Thread, work: Work): Promise<void> {
  const marker = readProposalMarker(thread.body);
  const edit = editFor(amendment, work);
  const place = placeHash(edit);
  const reworded = marker !== undefined && marker.text !== textHash(amendment);
  if (
    thread.isPull &&
    marker?.place !== place &&
    (await ensureBranch(remote, amendment, edit, work.playbooks, false)) !== "ready"
  )
    return;
  if (!marker) return;
  const untouched = ruleInBody(thread.body) === ruleText(amendment.proposedText);
  if (reworded) await editThread(remote.github, thread, await describe(remote, amendment, edit, work, thread.isPull));
  else if (thread.isPull && marker.place !== place && untouched) {
    await editThread(remote.github, thread, { body: withProposalMarker(thread.body, { ...marker, place }) });
  }
}
