import type { Settings } from "../../settings/schema.js";
import { GHOST, plainLogin, type ReviewComment, type ReviewThread } from "./thread.js";

/** Whose remarks count: those of people who can push and of installed apps, unless the settings say otherwise. */
export function isTrusted({ author }: ReviewComment, { only, also, ignore, bots }: Settings["reviews"]): boolean {
  if (!author) return false;
  const isIn = (logins: readonly string[]) => logins.some((login) => plainLogin(login) === author.login);
  if (isIn(ignore)) return false;
  if (isIn(also)) return true;
  return (!only.length || isIn(only)) && (author.isBot ? bots : author.canWrite);
}

/** The threads that a trusted reviewer began on someone else's work, without what passers-by replied. */
export function trustedThreads(threads: readonly ReviewThread[], settings: Settings["reviews"]): ReviewThread[] {
  return (
    threads
      .filter(({ first, pullAuthor }) => isTrusted(first, settings) && first.author?.login !== pullAuthor)
      // A bot's summary retells the pull request.
      .filter(({ first, isSummary }) => !(isSummary && first.author?.isBot))
      .map((thread) => ({
        ...thread,
        replies: thread.replies.filter(
          (reply) =>
            thread.pullAuthor === undefined ||
            (reply.author?.login ?? GHOST) === thread.pullAuthor ||
            isTrusted(reply, settings),
        ),
      }))
  );
}
