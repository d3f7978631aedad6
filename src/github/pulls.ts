import { messageOf } from "../domain/errors.js";
import type { GitHub } from "./client.js";
import { httpStatusOf, isPullForbidden, reasonOf } from "./errors.js";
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

/** Opens a PR, or finds the one that another run just opened. Undefined where we may not open any. */
export async function openPull(github: GitHub, pull: NewPull): Promise<Thread | undefined> {
  try {
    return threadOf((await github.api.rest.pulls.create({ ...github.repo, ...pull })).data);
  } catch (error) {
    if (isPullForbidden(error)) return undefined;
    if (pull.draft && /draft pull requests are not supported/i.test(messageOf(error)))
      return openPull(github, { ...pull, draft: false });
    const existing =
      httpStatusOf(error) === 422 ? (await pullsFrom(github, pull.head)).find(({ open }) => open) : undefined;
    if (existing) return existing;
    throw error;
  }
}

/** Merges exactly the commit `sha`. Gives GitHub's reason if it will not. */
export async function mergePull(
  { api, repo }: GitHub,
  number: number,
  sha: string,
  title: string,
): Promise<string | undefined> {
  let refusal = "";
  for (const merge_method of ["squash", "merge", "rebase"] as const) {
    try {
      // Without a message of ours, GitHub may copy the body, and so the evidence, into the commit.
      await api.rest.pulls.merge({
        ...repo,
        pull_number: number,
        sha,
        merge_method,
        commit_title: title,
        commit_message: "",
      });
      return undefined;
    } catch (error) {
      const status = httpStatusOf(error) ?? 0;
      if (![403, 405, 409, 422].includes(status) || /rate limit/i.test(messageOf(error))) throw error;
      refusal = reasonOf(error);
      if (!/(merges|merge commits) are not allowed/i.test(refusal)) break;
    }
  }
  // The refusal may answer the repeat of a merge whose own reply was lost, or another run may have been first.
  const { data } = await api.rest.pulls.get({ ...repo, pull_number: number });
  return data.merged ? undefined : refusal;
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
