import { readCommit } from "./branches.js";
import type { GitHub } from "./client.js";
import { orRefusal, Refusal } from "./errors.js";
import { type Actor, actorOf } from "./people.js";
import { type Thread, threadOf } from "./threads.js";

/** The PRs from one of this repository's branches, open or not. */
export async function pullsFrom({ api, repo }: GitHub, branch: string): Promise<Thread[]> {
  const { data } = await api.rest.pulls.list({ ...repo, head: `${repo.owner}:${branch}`, state: "all" });
  return data.filter(({ head }) => head.ref === branch).map(threadOf);
}

interface NewPull {
  head: string;
  base: string;
  title: string;
  body: string;
  draft: boolean;
}

/** Opens a PR, or finds the one that another run just opened. Some plans have no drafts, and get a plain one. */
export async function openPull(github: GitHub, pull: NewPull): Promise<Thread | Refusal> {
  const result = await orRefusal(github.api.rest.pulls.create({ ...github.repo, ...pull }));
  if (!(result instanceof Refusal)) return threadOf(result.data);
  if (result.status !== 422) return result;
  await github.settle();
  const existing = (await pullsFrom(github, pull.head)).find(({ open }) => open);
  return existing ?? (pull.draft ? openPull(github, { ...pull, draft: false }) : result);
}

const MARK_READY = `mutation($id: ID!) {
  markPullRequestReadyForReview(input: { pullRequestId: $id }) { pullRequest { isDraft } }
}`;

/** Only GraphQL can end a draft. Gives GitHub's reason if it will not. */
export async function markReady({ api }: GitHub, { nodeId }: Thread): Promise<string | undefined> {
  const result = await orRefusal(api.graphql(MARK_READY, { id: nodeId }));
  return result instanceof Refusal ? result.reason : undefined;
}

export type MergeMethod = "squash" | "merge" | "rebase";

interface Merge {
  number: number;
  /** The one commit that may be merged. */
  sha: string;
  title: string;
  /** Those that the repository allows, the best first. A ruleset may allow fewer. */
  methods: readonly MergeMethod[];
}

/** Gives GitHub's reasons if it will not merge. */
export async function mergePull(github: GitHub, { number, sha, title, methods }: Merge): Promise<string | undefined> {
  const { api, repo } = github;
  const pull = { ...repo, pull_number: number };
  const reasons = new Set<string>();
  // For a moment after the base has moved, as by our own commit of the state, GitHub refuses every merge.
  const eachTwice = methods.flatMap((method) => [method, method]);
  for (const merge_method of eachTwice) {
    if (reasons.size) await github.settle();
    // Without a message of ours, GitHub may copy the body, and so the evidence, into the commit.
    const result = await orRefusal(
      api.rest.pulls.merge({ ...pull, sha, merge_method, commit_title: title, commit_message: "" }),
    );
    if (!(result instanceof Refusal)) return undefined;
    reasons.add(result.reason);
    const { data } = await api.rest.pulls.get(pull);
    // The refusal may answer the repeat of a merge whose own reply was lost, or another run may have been first.
    if (data.merged) return undefined;
    const mayPass = data.state === "open" && !data.draft && !["blocked", "dirty"].includes(data.mergeable_state);
    if (!mayPass || (result.status !== 405 && result.status !== 409)) break;
  }
  return [...reasons].join("; ") || "the repository allows no way to merge";
}

/** The base branch just before and just after a PR was merged. */
export async function mergedRange(github: GitHub, number: number): Promise<{ from: string; to: string }> {
  const { data } = await github.api.rest.pulls.get({ ...github.repo, pull_number: number });
  const to = data.merge_commit_sha ?? data.head.sha;
  const last = await readCommit(github, to);
  // A rebase copies each of the PR's commits; a squash or a merge makes one, with a message of its own.
  const isRebased = data.commits > 1 && last.message === (await readCommit(github, data.head.sha)).message;
  let from = last.parent ?? to;
  for (let copies = 1; isRebased && copies < data.commits; copies++)
    from = (await readCommit(github, from)).parent ?? from;
  return { from, to };
}

/** Those whose latest review approves. */
export async function approvers({ api, repo }: GitHub, number: number): Promise<(Actor & { at?: string })[]> {
  const reviews = await api.paginate(api.rest.pulls.listReviews, { ...repo, pull_number: number, per_page: 100 });
  const latest = new Map(
    reviews.filter(({ state }) => state !== "COMMENTED").map((review) => [review.user?.login, review]),
  );
  return [...latest.values()]
    .filter(({ state }) => state === "APPROVED")
    .map(({ user, submitted_at }) => ({ ...actorOf(user), at: submitted_at }));
}
