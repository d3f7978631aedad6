import type { Review } from "../../amendments/record.js";
import type { State } from "../../domain/amendment.js";
import type { Actor } from "../../github/people.js";
import { approvers } from "../../github/pulls.js";
import type { Comment, Thread } from "../../github/threads.js";
import type { Settings } from "../../settings/schema.js";
import type { Remote } from "./remote.js";

/** Whether a marker by this author can be ours. Anyone can type one, but only writers and installed apps count. */
export async function isTrusted(remote: Remote, author: Actor, state?: State): Promise<boolean> {
  return (
    author.isBot ||
    state?.amendments.some(({ openedBy }) => openedBy === author.login) === true ||
    remote.hasWriteAccess(author)
  );
}

export async function whyNotReviewer(
  remote: Remote,
  { reviewers }: Settings,
  actor: Actor,
): Promise<string | undefined> {
  if (!(await remote.hasWriteAccess(actor)))
    return "Only people with write access to this repository can decide on an amendment, so nothing was changed.";
  const listed =
    !reviewers.length || reviewers.some((login) => login.replace(/^@/, "").toLowerCase() === actor.login.toLowerCase());
  return listed
    ? undefined
    : 'Only the people named under "reviewers" in the settings can decide on an amendment, so nothing was changed.';
}

/** Why the command in a comment does not count, whatever it says. */
export async function whyVoid(remote: Remote, settings: Settings, comment: Comment): Promise<string | undefined> {
  const refusal = await whyNotReviewer(remote, settings, comment.author);
  if (refusal !== undefined || !comment.edited) return refusal;
  return "This comment was edited, so it may not be what its author wrote. Post the command in a new comment.";
}

/** The first reviewer whose review approves a PR. */
export async function approvingReview(
  remote: Remote,
  settings: Settings,
  { number }: Thread,
): Promise<Review | undefined> {
  for (const actor of await approvers(remote.github, number))
    if ((await whyNotReviewer(remote, settings, actor)) === undefined) return { by: actor.login, at: actor.at };
  return undefined;
}
